// Runs in the game's frame before its own scripts: simulated gamepads, and a meter on the audio output.

/**
 * @typedef {{id: string, mapping: string, buttons: number}} PadModel
 * @typedef {{buttons?: Record<number, number>, axes?: number[], model?: PadModel} | null} PadPose Null unplugs it.
 * @typedef {{setPad(index: number, pose: PadPose): void, audioPeak: number, played: number[], rumbles: number}} Probes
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
    rumbles: 0,
    setPad(index, pose) {
      const model = pose?.model ?? {
        id: "Xbox 360 Controller (XInput STANDARD GAMEPAD)",
        mapping: "standard",
        buttons: 17,
      };
      // The first pad's motor works, the second's refuses, the third's is half there and the fourth has none.
      const motors = [
        { playEffect: async () => probes.rumbles++ },
        { playEffect: () => Promise.reject(new Error("no")) },
        {},
      ];
      pads[index] = pose && {
        id: model.id,
        vibrationActuator: motors[index],
        index,
        connected: true,
        mapping: model.mapping,
        axes: pose.axes ?? [0, 0, 0, 0],
        buttons: Array.from({ length: model.buttons }, (_, button) => {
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
