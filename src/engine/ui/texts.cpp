#include "engine/ui/texts.h"

#include <algorithm>

namespace kiln {

Result<int> parseLanguage(std::string_view tag) {
    return parseChoice(tag.substr(0, tag.find_first_of("-_")), languageCodes);
}

int chooseLanguage(std::span<const std::string> preferred) {
    for (const std::string_view tag : preferred) {
        if (const Result<int> known = parseLanguage(tag)) {
            return *known;
        }
    }
    return 0;
}

void Texts::setLanguage(int language) {
    if (std::exchange(language_, language) == language) {
        return;
    }
    tables_.clear();
    for (const std::string_view code : {languageCodes[language], languageCodes.front()}) {
        for (const std::string_view folder :
             {std::string_view(folder_), std::string_view("assets/engine/strings")}) {
            if (!folder.empty()) {
                tables_.push_back(assets_.get(concat(folder, "/", code, ".txt"), stringsKind()));
            }
        }
    }
}

std::string Texts::joined() const {
    std::string all;
    for (const Asset<Strings>& table : tables_) {
        all += table->joined();
    }
    return all;
}

const Strings& Texts::tableWith(std::string_view key) const {
    const auto found =
        std::ranges::find_if(tables_, [key](const Asset<Strings>& table) { return table->has(key); });
    return found == tables_.end() ? *tables_.back() : **found;
}

} // namespace kiln
