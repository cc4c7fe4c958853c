#include "robodash/view/effects/particles.h"

namespace robodash {

void Particles::add(const Particle& particle) {
    if (particles_.size() < capacity) {
        particles_.push_back(particle);
    }
}

void Particles::advance(float seconds) {
    for (Particle& particle : particles_) {
        particle.age += seconds;
        particle.velocity.y -= particle.gravity * seconds;
        particle.velocity /= 1 + particle.drag * seconds;
        particle.position += particle.velocity * seconds;
        particle.rotation += particle.spin * seconds;
    }
    std::erase_if(particles_, [](const Particle& particle) { return particle.age >= particle.life; });
}

void Particles::shift(glm::vec2 offset) {
    for (Particle& particle : particles_) {
        particle.position += offset;
    }
}

void Particles::draw(kiln::SpriteBatch& batch) const {
    for (const Particle& particle : particles_) {
        const float share = particle.age / particle.life;
        const std::vector<kiln::Frame>& frames = particle.look->frames;
        const auto frame = static_cast<std::size_t>(share * static_cast<float>(frames.size()));
        const float size = glm::mix(particle.sizes[0], particle.sizes[1], share * (2 - share));
        batch.add({.frame = frames[std::min(frame, frames.size() - 1)],
                   .position = particle.position,
                   .scale = {size * particle.stretch, size},
                   .rotation = particle.rotation,
                   .color = kiln::faded(particle.color,
                                        1 - kiln::progress(share, frames.size() > 1 ? 0.8F : 0.4F, 1)),
                   .glow = particle.glow});
    }
}

} // namespace robodash
