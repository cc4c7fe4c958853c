// Runs in the game's frame before its own scripts: simulated gamepads, and a meter on the audio output.

/**
 * @typedef {{buttons?: Record<number, number>, axes?: number[]} | null} PadPose Null unplugs the pad.
 * @typedef {{setPad(index: number, pose: PadPose): void, audioPeak: number, played: number[]}} Probes
 *   `played` holds the length in seconds of each sound that has been started.
 */

export function installProbes() {
  /** @type {unknown[]} */
  const pads = [null, null, null, null];
  navigator.getGamepads = () => /** @type {Gamepad[]} */ ([...pads]);

  /** @type {Probes} */
  const probes = {
    audioPeak: 0,
    played: [],
    setPad(index, pose) {
      pads[index] = pose && {
        id: "Xbox 360 Controller (XInput STANDARD GAMEPAD)",
        index,
        connected: true,
        mapping: "standard",
        axes: pose.axes ?? [0, 0, 0, 0],
        buttons: Array.from({ length: 17 }, (_, button) => {
          const value = pose.buttons?.[button] ?? 0;
          return { value, pressed: value > 0.1 };
        }),
      };
    },
  };
  Object.assign(window, { probes });

  const start = AudioBufferSourceNode.prototype.start;
  /** @param {Parameters<typeof start>} timing */
  AudioBufferSourceNode.prototype.start = function (...timing) {
    probes.played.push(this.buffer?.duration ?? 0);
    start.apply(this, timing);
  };

  const connect = /** @type {(this: AudioNode, target: AudioNode) => AudioNode} */ (
    AudioNode.prototype.connect
  );
  Object.assign(AudioNode.prototype, {
    /**
     * @this {AudioNode}
     * @param {AudioNode} target
     */
    connect(target) {
      if (target instanceof AudioDestinationNode) {
        const meter = this.context.createScriptProcessor(4096);
        meter.onaudioprocess = ({ inputBuffer }) => {
          for (const sample of [...inputBuffer.getChannelData(0), ...inputBuffer.getChannelData(1)]) {
            probes.audioPeak = Math.max(probes.audioPeak, Math.abs(sample));
          }
        };
        connect.call(this, meter);
        connect.call(meter, target);
      }
      return connect.call(this, target);
    },
  });
}
