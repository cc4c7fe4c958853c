// Reads the Gamepad API as it is. The engine knows the layouts.

const maxButtons = 32;
const maxAxes = 16;
const maxNameLength = 80;

/** The call may be missing, may throw when the host page forbids pads, and returns an array with holes. */
function connectedPads() {
  try {
    return [...navigator.getGamepads()].flatMap((pad) => (pad?.connected ? [pad] : []));
  } catch {
    return [];
  }
}

/**
 * Chrome writes "Name (Vendor: 054c Product: 05c4)", and Firefox "54c-5c4-Name".
 * @param {string} text
 */
function usbNumbersIn(text) {
  const found = /Vendor: (\w{4}) Product: (\w{4})|^([\da-f]{1,4})-([\da-f]{1,4})-/i.exec(text) ?? [];
  return [found[1] ?? found[3], found[2] ?? found[4]].map((digits) => parseInt(digits, 16) || 0);
}

export class Gamepads {
  /** As of the last reading. */
  anyPressed = false;
  /** @type {{id: number, usb: number[], pad: Gamepad}[]} The browser reuses an index; an id is used once. */
  #connected = [];
  #lastId = 0;

  /**
   * Writes one record for each pad, as platform/web/gamepads.cpp reads it, and returns how many.
   * @param {Float32Array} records
   * @param {number} maxPads
   */
  read(records, maxPads) {
    this.#connected = connectedPads()
      .slice(0, maxPads)
      .map((pad) => {
        const known = this.#connected.find((old) => old.pad.index === pad.index && old.pad.id === pad.id);
        return { id: known?.id ?? ++this.#lastId, usb: known?.usb ?? usbNumbersIn(pad.id), pad };
      });
    let at = 0;
    for (const { id, usb, pad } of this.#connected) {
      const counts = [Math.min(pad.buttons.length, maxButtons), Math.min(pad.axes.length, maxAxes)];
      records.set([id, 1 + pad.index, ...usb, Number(pad.mapping === "standard"), ...counts], at);
      at += 7;
      for (let index = 0; index < maxButtons; index++) {
        const button = pad.buttons[index];
        records[at++] = button?.value || (button?.pressed ? 1 : 0);
      }
      for (let index = 0; index < maxAxes; index++) {
        records[at++] = pad.axes[index] || 0;
      }
    }
    this.anyPressed = this.#connected.some(({ pad }) => pad.buttons.some((button) => button.pressed));
    return this.#connected.length;
  }

  /** @param {number} id */
  nameOf(id) {
    return this.#find(id)?.id.slice(0, maxNameLength) ?? "";
  }

  /**
   * @param {number} id
   * @param {number} strength From 0 to 1.
   * @param {number} seconds
   */
  async rumble(id, strength, seconds) {
    const effect = {
      duration: seconds * 1000,
      strongMagnitude: strength * strength,
      weakMagnitude: strength,
    };
    try {
      await this.#find(id)?.vibrationActuator?.playEffect("dual-rumble", effect);
    } catch {
      // The motor may be half there, or refuse.
    }
  }

  /** @param {number} id */
  #find(id) {
    return this.#connected.find((known) => known.id === id)?.pad;
  }
}
