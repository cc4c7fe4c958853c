// Reads the Gamepad API in its standard layout.

const buttonCount = 16;
const axisCount = 4;

/** The call may be missing, may throw when the host page forbids pads, and returns an array with holes. */
function connectedPads() {
  try {
    return [...navigator.getGamepads()].flatMap((pad) => (pad?.connected ? [pad] : []));
  } catch {
    return [];
  }
}

/**
 * Writes one record for each pad, as platform/web/gamepads.cpp reads it: its index, its buttons, its axes.
 * @param {Float32Array} records
 * @param {number} maxPads
 */
export function readGamepads(records, maxPads) {
  const pads = connectedPads().slice(0, maxPads);
  let at = 0;
  for (const pad of pads) {
    records[at++] = pad.index;
    for (let index = 0; index < buttonCount; index++) {
      const button = pad.buttons[index];
      records[at++] = button?.value || (button?.pressed ? 1 : 0);
    }
    for (let index = 0; index < axisCount; index++) {
      // Elsewhere than in the standard layout, the third and fourth axes may be triggers resting at -1.
      records[at++] = ((pad.mapping === "standard" || index < 2) && pad.axes[index]) || 0;
    }
  }
  return { count: pads.length, anyPressed: pads.some((pad) => pad.buttons.some((button) => button.pressed)) };
}
