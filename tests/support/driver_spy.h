#pragma once

#include "support/gpu_test.h"

#include <map>

namespace support {

/// A GpuTest whose device calls stand-ins for some of the driver's functions.
struct DriverSpyTest : GpuTest {
    /// Makes the device anew, so call it before anything is made with that. Returns the driver's function.
    template <class Function>
    Function* replace(const char* name, Function* standIn) {
        standIns[name] = reinterpret_cast<void*>(standIn);
        const auto find = [this](const char* wanted) {
            return standIns.contains(wanted) ? standIns[wanted] : window->findGlFunction(wanted);
        };
        device = std::move(*kiln::Device::create(find, log, true));
        return reinterpret_cast<Function*>(window->findGlFunction(name));
    }

    std::map<std::string, void*> standIns;
};

} // namespace support
