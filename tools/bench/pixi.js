// The peer of sprites.cpp. It runs in a page that has loaded PixiJS.

/**
 * @param {{count: number, frames: number, particles: boolean}} scene
 * @returns {Promise<number[]>} The milliseconds that each frame's script took.
 */
export async function timePixi({ count, frames, particles }) {
  const pixi = /** @type {typeof import("pixi.js")} */ (Reflect.get(window, "PIXI"));
  const [width, height] = [320, 180];
  const renderer = new pixi.WebGLRenderer();
  await renderer.init({ width, height, antialias: false });
  document.body.append(renderer.canvas);

  const texture = pixi.Texture.WHITE;
  const places = Array.from({ length: count }, () => ({
    texture,
    x: Math.random() * width,
    y: Math.random() * height,
  }));
  const speeds = Float32Array.from({ length: 3 * count }, () => Math.random() - 0.5);
  const dynamicProperties = { position: true, rotation: true };
  const crowd = new pixi.ParticleContainer({ dynamicProperties });
  const stage = particles ? crowd : new pixi.Container();
  const sprites = places.map((place) =>
    particles
      ? crowd.addParticle(new pixi.Particle({ ...place, anchorX: 0.5, anchorY: 0.5 }))
      : stage.addChild(new pixi.Sprite({ ...place, anchor: 0.5 })),
  );

  const times = [];
  for (let frame = 0; frame < frames; frame++) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    for (let index = 0; index < count; index++) {
      const sprite = sprites[index];
      sprite.x += speeds[3 * index];
      sprite.y += speeds[3 * index + 1];
      sprite.rotation += speeds[3 * index + 2];
    }
    renderer.render(stage);
    times.push(performance.now() - start);
    // As --bench does, so that no frame waits for the drawing of the one before.
    renderer.gl.readPixels(0, 0, 1, 1, renderer.gl.RGBA, renderer.gl.UNSIGNED_BYTE, new Uint8Array(4));
  }
  renderer.destroy();
  return times;
}
