// Pads as public projects have recorded them. Only the facts are theirs.
//
// `controls` has a word for each control in the order of docs/formats.md, with "." for one that the recording
// leaves out. `rest` is where the axes settle. What a recording does not give is filled in: the id as the browser
// would write it, the fewest buttons and axes that hold its controls, triggers at -1 and hats at 9/7.

const hat = 9 / 7;
const zeros = (count) => Array(count).fill(0);
const tenAxes = [...zeros(9), hat];
const tenWithTriggers = [0, 0, 0, -1, -1, 0, 0, 0, 0, hat];

// prettier-ignore
const bySource = {
  "html5-gamepad (github.com/ericlathrop/html5-gamepad)": [
    ["045e-028e-Microsoft X-Box 360 pad", 11, [0, 0, -1, 0, 0, -1, 0, 0], "xbox",
      "b0 b1 b2 b3  b4 b5  t2 t5  b6 b7  b9 b10  -7 +7 -6 +6  -0 +0 -1 +1  -3 +3 -4 +4"],
    ["054c-0268-Sony PLAYSTATION(R)3 Controller", 17, [...zeros(12), -1, -1], "playstation",
      "b14 b13 b15 b12  b10 b11  b8 b9  b0 b3  b1 b2  b4 b6 b7 b5  -0 +0 -1 +1  -2 +2 -3 +3"],
    ["054c-05c4-Sony Computer Entertainment Wireless Controller", 14, [0, 0, 0, -1, -1, 0, 0, 0], "playstation",
      "b1 b2 b0 b3  b4 b5  b6 b7  b8 b9  b10 b11  -7 +7 -6 +6  -0 +0 -1 +1  -2 +2 -5 +5"],
    ["046d-c216-Logitech Logitech Dual Action", 12, zeros(6), "xbox",
      "b1 b2 b0 b3  b4 b5  b6 b7  b8 b9  b10 b11  -5 +5 -4 +4  -0 +0 -1 +1  -2 +2 -3 +3"],
    ["046d-c216-Logitech Dual Action", 17, zeros(4), "xbox",
      "b1 b2 b0 b3  b4 b5  b6 b7  b8 b9  b10 b11  b13 b14 b15 b16  -0 +0 -1 +1  -2 +2 -3 +3"],
    ["8Bitdo SN30 Pro (Vendor: 2dc8 Product: 6101)", 15, zeros(8), "nintendo",
      "b1 b0 b4 b3  b6 b7  b8 b9  b10 b11  b13 b14  -7 +7 -6 +6  -0 +0 -1 +1  -2 +2 -3 +3"],
  ],
  "BeetPx (github.com/beetrootpaul/beetpx)": [
    ["054c-0ce6-Wireless Controller", 14, [0, 0, 0, -1, -1, 0], "playstation",
      "b1 b2 b0 b3  b4 b5  b6 b7  b8 b9  b10 b11  . . . .  -0 +0 -1 +1  -2 +2 -5 +5"],
    ["54c-ce6-DualSense Wireless Controller", 15, [0, 0, 0, 0, hat, -1, -1], "playstation",
      "b1 b2 b0 b3  b4 b5  b6 b7  b8 b9  b10 b11  u4 d4 l4 r4  -0 +0 -1 +1  -2 +2 -3 +3"],
    ["8BitDo Lite 2 (Vendor: 2dc8 Product: 5112)", 15, tenWithTriggers, "nintendo",
      "b1 b0 b4 b3  b6 b7  b8 b9  b10 b11  . .  u9 d9 l9 r9  -0 +0 -1 +1  -2 +2 -5 +5"],
    // Its triggers report nothing, so RB stands in. LB, which is Y as well, is tested apart.
    ["45e-2fd-Xbox Wireless Controller", 17, zeros(4), "xbox",
      "b1 b2 b3 .  . .  . b8  . b16  b11 .  b12 b13 b14 b15  -0 +0 -1 +1  -2 +2 -3 +3", "standard"],
  ],
  "players' reports": [
    ["Pro Controller (Vendor: 057e Product: 2009)", 16, tenAxes, "nintendo",
      "b0 b1 b2 b3  b4 b5  b6 b7  b8 b9  b10 b11  u9 d9 l9 r9  -0 +0 -1 +1  -3 +3 -4 +4"],
    ["54c-9cc-Wireless Controller", 18, [0, 0, 0, -1, -1, 0], "playstation",
      "b1 b2 b0 b3  b4 b5  b6 b7  b8 b9  b10 b11  b14 b15 b16 b17  -0 +0 -1 +1  -2 +2 -5 +5"],
    // L and R stand in for the triggers.
    ["USB gamepad (Vendor: 081f Product: e401)", 10, zeros(2), "nintendo",
      "b2 b1 b3 b0  . .  b4 b5  b8 b9  . .  . . . .  -0 +0 -1 +1  . . . ."],
  ],
  "html5-gamepad-detector (github.com/hkgoldenmra/html5-gamepad-detector)": [
    ["0810-0001-Twin USB Joystick", 12, zeros(6), "xbox",
      "b2 b1 b3 b0  b6 b7  b4 b5  b8 b9  b10 b11  -5 +5 -4 +4  -0 +0 -1 +1  -3 +3 -2 +2"],
    ["Twin USB Joystick (Vendor: 0810 Product: 0001)", 12, [...zeros(9), 23 / 7], "xbox",
      "b2 b1 b3 b0  b6 b7  b4 b5  b8 b9  b10 b11  u9 d9 l9 r9  -0 +0 -1 +1  -5 +5 -2 +2"],
    ["0810-0001-Twin USB Joystick", 17, zeros(4), "xbox",
      "b2 b1 b3 b0  b6 b7  b4 b5  b8 b9  b10 b11  b13 b14 b15 b16  -0 +0 -1 +1  -3 +3 -2 +2"],
    ["054c-09cc-Sony Interactive Entertainment Wireless Controller", 13, [0, 0, -1, 0, 0, -1, 0, 0], "playstation",
      "b0 b1 b3 b2  b4 b5  b6 b7  b8 b9  b11 b12  -7 +7 -6 +6  -0 +0 -1 +1  -3 +3 -4 +4"],
  ],
  "gamepad-data (github.com/luser/gamepad-data)": [
    ["045e-0719-Xbox 360 Wireless Receiver", 15, [0, 0, -1, 0, 0, -1], "xbox",
      "b0 b1 b2 b3  b4 b5  t2 t5  b6 b7  b9 b10  b13 b14 b11 b12  -0 +0 -1 +1  -3 +3 -4 +4"],
    ["0428-4001-Gravis GamePad Pro USB ", 10, zeros(2), "xbox",
      "b1 b2 b0 b3  b4 b5  b6 b7  b8 b9  . .  . . . .  -0 +0 -1 +1  . . . ."],
    ["1d79-0009-NYKO PLAYPAD PRO", 15, [0, 0, 0, 0, -1, -1, 0, 0], "xbox",
      "b0 b1 b3 b4  b6 b7  t5 t4  . b11  b13 b14  -7 +7 -6 +6  -0 +0 -1 +1  -2 +2 -3 +3"],
  ],
  "GameInputJS (github.com/lunarcloud/gameinputjs)": [
    ["Nintendo Switch Combined Joy-Cons (Vendor: 057e Product: 2008)", 18, zeros(4), "nintendo",
      "b0 b1 b3 b2  b5 b6  b7 b8  b9 b10  b12 b13  b14 b15 b16 b17  -0 +0 -1 +1  -2 +2 -3 +3"],
    ["Afterglow Gamepad for PS3 (Vendor: 0e6f Product: 0111)", 13, zeros(6), "playstation",
      "b1 b2 b0 b3  b4 b5  b6 b7  b8 b9  b10 b11  -5 +5 -4 +4  -0 +0 -1 +1  -2 +2 -3 +3"],
    ["20d6-a711-Bensussen Deutsch & Associates,Inc.(BDA) Core (Plus) Wired Controller", 14, zeros(6), "nintendo",
      "b1 b2 b0 b3  b4 b5  b6 b7  b8 b9  b10 b11  -5 +5 -4 +4  -0 +0 -1 +1  -2 +2 -3 +3"],
    ["Core (Plus) Wired Controller (Vendor: 20d6 Product: a711)", 14, tenAxes, "nintendo",
      "b1 b2 b0 b3  b4 b5  b6 b7  b8 b9  b10 b11  . . . .  -0 +0 -1 +1  -2 +2 -5 +5"],
    ["SFC/USB Pad (Vendor: 0925 Product: 8866)", 8, zeros(2), "nintendo",
      "b1 b0 b3 b2  . .  b4 b5  . b7  . .  . . . .  -0 +0 -1 +1  . . . ."],
    ["USB  Joystick (Vendor: 1345 Product: 1030)", 10, zeros(2), "nintendo",
      "b2 b1 b3 b0  . .  . .  b8 b9  . .  . . . .  -0 +0 -1 +1  . . . ."],
    ["0e6f-0139-Afterglow Prismatic Wired Controller", 11, [0, 0, -1, 0, 0, -1, 0, 0], "xbox",
      "b0 b1 b2 b3  b4 b5  t2 t5  b6 b7  b9 b10  -7 +7 -6 +6  -0 +0 -1 +1  -3 +3 -4 +4"],
    ["045e-0b12-Microsoft Xbox Series S|X Controller", 12, [0, 0, -1, 0, 0, -1, 0, 0], "xbox",
      "b0 b1 b2 b3  b4 b5  t2 t5  b6 b7  b9 b10  -7 +7 -6 +6  -0 +0 -1 +1  -3 +3 -4 +4"],
  ],
  "mini-padder (github.com/Dinir/mini-padder), which gives only the vendor": [
    ["Mad Catz Joystick (Vendor: 0738 Product: 0000)", 14, tenAxes, "xbox",
      "b1 b2 b0 b3  . .  . .  b8 b9  b10 b11  u9 d9 l9 r9  -0 +0 -1 +1  -2 +2 -5 +5"],
  ],
  "controller4p5js (github.com/shreesh-z/controller4p5js), for Firefox on Linux": [
    ["045e-02ea-Microsoft X-Box One S pad", 17, [0, 0, 0, 0, -1, -1], "xbox",
      "b0 b1 b3 b2  b4 b5  t4 t5  b8 b9  b10 b11  b12 b13 b14 b15  -0 +0 -1 +1  -2 +2 -3 +3", "standard"],
  ],
  "InControl's profile for Firefox on macOS, with other projects' that agree": [
    ["45e-28e-Xbox 360 Wired Controller", 15, [0, 0, -1, 0, 0, -1], "xbox",
      "b11 b12 b13 b14  b8 b9  t2 t5  b5 b4  b6 b7  b0 b1 b2 b3  -0 +0 -1 +1  -3 +3 -4 +4"],
  ],
  "Godot's controller database, for the web (github.com/godotengine/godot, pull request 45078)": [
    ["Razer Razer Wolverine Ultimate (Vendor: 1532 Product: 0a14)", 11, [0, 0, -1, 0, 0, -1, 0, 0], "xbox",
      "b0 b1 b2 b3  b4 b5  t2 t5  b6 b7  b9 b10  -7 +7 -6 +6  -0 +0 -1 +1  -3 +3 -4 +4"],
    ["Xbox One S Controller (Vendor: 045e Product: 02ea)", 15, [0, 0, 0, 0, -1, -1], "xbox",
      "b11 b12 b13 b14  b8 b9  t4 t5  b5 b4  b6 b7  b0 b1 b2 b3  -0 +0 -1 +1  -2 +2 -3 +3"],
    ["PowerA Xbox One Cabled (Vendor: 24c6 Product: 581a)", 15, [0, 0, 0, 0, -1, -1], "xbox",
      "b11 b12 b13 b14  b8 b9  t4 t5  b5 b4  b6 b7  b0 b1 b2 b3  -0 +0 -1 +1  -2 +2 -3 +3"],
    ["20d6-a713-Bensussen Deutsch & Associates Inc.(BDA) NSW Wired controller", 14, zeros(6), "nintendo",
      "b1 b2 b0 b3  b4 b5  b6 b7  b8 b9  b10 b11  -5 +5 -4 +4  -0 +0 -1 +1  -2 +2 -3 +3"],
  ],
  "Firefox's dom/gamepad/linux, which says how it numbers a pad's controls": [
    ["046d-c21d-Logitech Gamepad F310", 17, [0, 0, 0, 0, -1, -1], "xbox",
      "b0 b1 b3 b2  b4 b5  t4 t5  b8 b9  b10 b11  b12 b13 b14 b15  -0 +0 -1 +1  -2 +2 -3 +3", "standard"],
    ["045e-0b13-Xbox Wireless Controller", 20, [0, 0, 0, 0, 0, 0, -1, -1], "xbox",
      "b0 b1 b2 b3  b4 b5  t7 t6  b8 b9  b10 b11  b12 b13 b14 b15  -0 +0 -1 +1  -4 +4 -5 +5", "standard"],
  ],
  "Chromium's device/gamepad, which says what each pad reports before it is mapped": [
    ["045e-0b13-Xbox Wireless Controller", 16, [0, 0, 0, 0, -1, -1, 0, 0], "xbox",
      "b0 b1 b3 b4  b6 b7  t5 t4  b10 b11  b13 b14  -7 +7 -6 +6  -0 +0 -1 +1  -2 +2 -3 +3"],
    ["054c-0268-Sony PLAYSTATION(R)3 Controller", 17, [0, 0, -1, 0, 0, -1], "playstation",
      "b0 b1 b3 b2  b4 b5  b6 b7  b8 b9  b11 b12  b13 b14 b15 b16  -0 +0 -1 +1  -3 +3 -4 +4"],
    ["HORIPAD S (Vendor: 0f0d Product: 00c1)", 14, tenAxes, "nintendo",
      "b1 b2 b0 b3  b4 b5  b6 b7  b8 b9  b10 b11  u9 d9 l9 r9  -0 +0 -1 +1  -2 +2 -5 +5"],
    ["0583-2060-USB,2-axis 8-button gamepad", 8, zeros(2), "nintendo",
      "b1 b0 b3 b2  . .  b4 b5  b6 b7  . .  . . . .  -0 +0 -1 +1  . . . ."],
    ["0079-0006-DragonRise Inc. Generic USB Joystick", 12, zeros(7), "xbox",
      ". . . .  b4 b5  b6 b7  b8 b9  b10 b11  -6 +6 -5 +5  -0 +0 -1 +1  -3 +3 -4 +4"],
  ],
  "retroarch-joypad-autoconfig (github.com/libretro/retroarch-joypad-autoconfig)": [
    ["0079-0006-DragonRise Inc. Generic USB Joystick", 12, zeros(6), "xbox",
      "b2 b1 b3 b0  . .  . .  b8 b9  b10 b11  . . . .  -0 +0 -1 +1  -2 +2 -3 +3"],
  ],
  "SDL's controller database, for Linux": [
    ["057e-2009-Nintendo Switch Pro Controller", 14, zeros(6), "nintendo",
      "b0 b1 b3 b2  b5 b6  b7 b8  b9 b10  b12 b13  -5 +5 -4 +4  -0 +0 -1 +1  -2 +2 -3 +3"],
    ["057e-2009-Pro Controller", 16, zeros(6), "nintendo",
      "b0 b1 b2 b3  b4 b5  b6 b7  b8 b9  b10 b11  -5 +5 -4 +4  -0 +0 -1 +1  -2 +2 -3 +3"],
    ["2dc8-301b-8BitDo Ultimate 2C Wireless", 16, [0, 0, 0, 0, -1, -1, 0, 0], "xbox",
      "b0 b1 b3 b4  b6 b7  . .  b10 b11  b13 b14  -7 +7 -6 +6  -0 +0 -1 +1  -2 +2 -3 +3"],
    ["2563-0575-SHANWAN PS3/PC Gamepad", 13, zeros(6), "playstation",
      "b2 b1 b3 b0  b4 b5  b6 b7  b8 b9  b10 b11  -5 +5 -4 +4  -0 +0 -1 +1  -2 +2 -3 +3"],
    ["Razer Serval (Vendor: 1532 Product: 0900)", 11, [0, 0, 0, 0, -1, -1, 0, 0], "xbox",
      "b0 b1 b2 b3  b4 b5  t5 t4  b6 b7  b9 b10  -7 +7 -6 +6  -0 +0 -1 +1  -2 +2 -3 +3"],
    ["Revolution Pro Controller (Vendor: 146b Product: 0d01)", 13, [0, 0, 0, -1, -1, 0, 0, 0], "xbox",
      "b1 b2 b0 b3  b4 b5  . .  b8 b9  b10 b11  -7 +7 -6 +6  -0 +0 -1 +1  -2 +2 -5 +5"],
    ["2002-9000-8BitDo NES30 Pro", 15, zeros(6), "nintendo",
      "b1 b0 b4 b3  b6 b7  b8 b9  b10 b11  b13 b14  -5 +5 -4 +4  -0 +0 -1 +1  -2 +2 -3 +3"],
    ["054c-0cda-Playstation Controller", 10, zeros(2), "playstation",
      "b2 b1 b3 b0  b6 b7  b4 b5  b8 b9  . .  . . . .  -0 +0 -1 +1  . . . ."],
    ["18d1-9400-Google Stadia Controller", 11, [0, 0, 0, 0, -1, -1, 0, 0], "xbox",
      "b0 b1 b2 b3  b4 b5  t5 t4  b6 b7  b9 b10  -7 +7 -6 +6  -0 +0 -1 +1  -2 +2 -3 +3"],
  ],
};

export const recordedPads = Object.values(bySource)
  .flat()
  .map(([id, buttons, rest, family, controls, mapping = ""]) => ({
    model: { id, buttons, mapping },
    rest,
    family,
    controls: controls.split(/ +/),
  }));

/** From the same sources and webcompat's report 196181: devices that are in an order of their own. */
export const strangers = [
  ["044f-b315-Thrustmaster dual analog 3.2", 12, zeros(6)],
  ["Logitech Logitech Extreme 3D Pro (Vendor: 046d Product: c215)", 12, zeros(6)],
  ["Microsoft® Microsoft® SideWinder® Game Pad USB (Vendor: 045e Product: 0007)", 10, zeros(2)],
  ["045e-0289-Microsoft Xbox Controller S", 10, [0, 0, -1, 0, 0, -1, 0, 0]],
  // Two pads with this number were recorded in different orders.
  ["0e8f-0003-PS3 Controller", 12, zeros(6)],
  ["1209-4f54-OpenTX Jumper TPro Joystick", 28, zeros(7), "standard"],
].map(([id, buttons, rest, mapping = ""]) => ({ model: { id, buttons, mapping }, rest }));
