// Captures each game's cover and screenshots from its desktop build, into DIST/GAME-store/, with the docs' GIF.

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Each moment is the flags of a run, and the tick to stop it at. */
const kits = {
  lava: {
    title: "THE GROUND\nIS LAVA!",
    points: 84,
    colours: ["#ffc933", "#2a1230"],
    always: "--players 0",
    cover: "--seed 2 --arena tower --hour 14 --camera overview --ticks 420",
    crop: "1134x900+400+0",
    screenshots: [
      "--seed 5 --arena isle --hour 16 --ticks 273",
      "--seed 2 --arena volcano --hour 7 --camera overview --ticks 330",
      "--seed 2 --arena raft --hour 21 --bots 2 --ticks 330",
      "--seed 2 --arena tiles --hour 14 --camera overview --ticks 420",
    ],
  },
  robodash: {
    title: "ROBODASH",
    points: 108,
    colours: ["#5fe3d6", "#1e1428"],
    always: "--autopilot --invulnerable",
    cover: "--seed 1 --section 18 --ticks 645",
    crop: "976x775+300+140",
    screenshots: [
      "--seed 1 --section 18 --ticks 645",
      "--seed 1 --section 12 --ticks 2300",
      "--seed 1 --section 14 --ticks 560",
      "--seed 1 --section 8 --ticks 2300",
    ],
  },
};

/** @param {string[]} words For ImageMagick. */
const convert = (...words) => execFileSync("convert", words);
/** @param {string} text */
const words = (text) => text.split(" ");

const scratch = mkdtempSync(join(tmpdir(), "kiln-store-"));
for (const [game, kit] of Object.entries(kits)) {
  const folder = join(process.argv[2], `${game}-store`);
  mkdirSync(folder, { recursive: true });
  /**
   * @param {string} moment
   * @param {string} size
   * @param {string} path
   */
  const capture = (moment, size, path) => {
    const flags = words(`${kit.always} ${moment} --size ${size} --quality high`);
    execFileSync(`build/desktop/bin/${game}`, [...flags, "--screenshot", path]);
    return path;
  };

  kit.screenshots.forEach((moment, at) =>
    capture(moment, "1280x720", join(folder, `screenshot-${at + 1}.png`)),
  );

  // A part of a larger picture, which leaves the HUD out.
  const [fill, outline] = kit.colours;
  const title = ["-annotate", "+0+22", kit.title];
  convert(
    capture(kit.cover, "1920x1080", join(scratch, "cover.png")),
    ...words(`-crop ${kit.crop} +repage -resize 630x500! -gravity north`),
    ...words(`-font assets/fonts/lilita-one.ttf -pointsize ${kit.points} -interline-spacing -14`),
    ...["-stroke", outline, "-strokewidth", "14", ...title, "-stroke", "none", "-fill", fill, ...title],
    join(folder, "cover.png"),
  );

  copyFileSync(`docs/images/${game}_play.gif`, join(folder, "play.gif"));
  copyFileSync(`store/${game}/page.md`, join(folder, "page.md"));
  console.error(`==> Wrote ${folder}`);
}
rmSync(scratch, { recursive: true });
