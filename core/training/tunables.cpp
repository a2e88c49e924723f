#include "core/training/tunables.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <sstream>

namespace wuzi::training {

std::span<const Tunable> tunables()
{
    using engine::Tuning;
    static constexpr std::array all{
        Tunable{"threeReplyCost", &Tuning::threeReplyCost, 3, 1},
        Tunable{"costPerDoubling", &Tuning::costPerDoubling, 2},
        Tunable{"cutMargin", &Tuning::cutMargin, 12},
        Tunable{"razorBase", &Tuning::razorBase, 50},
        Tunable{"razorMargin", &Tuning::razorMargin, 35},
        Tunable{"moveCountBase", &Tuning::moveCountBase, 1},
        Tunable{"moveCountPerPly", &Tuning::moveCountPerPly, 1, 1},
        Tunable{"shortfallBase", &Tuning::shortfallBase, 60},
        Tunable{"shortfallPerPly", &Tuning::shortfallPerPly, 20},
        Tunable{"idleFourDepth", &Tuning::idleFourDepth, 24},
        Tunable{"lateReduction", &Tuning::lateReduction, 15},
        Tunable{"shortfallReduction", &Tuning::shortfallReduction, 3},
        Tunable{"cutNodeReduction", &Tuning::cutNodeReduction, 6},
        Tunable{"principalRelief", &Tuning::principalRelief, 7},
        Tunable{"idleFourReduction", &Tuning::idleFourReduction, 7},
        Tunable{"delayingFourReduction", &Tuning::delayingFourReduction, 8},
        Tunable{"unknownNodeReduction", &Tuning::unknownNodeReduction, 7},
        Tunable{"singularMargin", &Tuning::singularMargin, 4},
        Tunable{"singularDepth", &Tuning::singularDepth, 20, 32},
        Tunable{"singularExtension", &Tuning::singularExtension, 6},
        Tunable{"killerBonus", &Tuning::killerBonus, 60},
        Tunable{"replyBonus", &Tuning::replyBonus, 60},
        Tunable{"historyWeight", &Tuning::historyWeight, 90},
        Tunable{"aspirationWindow", &Tuning::aspirationWindow, 12, 1},
        // Fours are cheap nodes, so a match by nodes would misjudge this one.
        Tunable{"leafFourBudget", &Tuning::leafFourBudget, 0},
    };
    return all;
}

engine::Tuning parseTuning(std::string_view text)
{
    engine::Tuning tuning;
    std::istringstream lines{std::string(text)};
    for (std::string line; std::getline(lines, line);) {
        std::istringstream words(line.substr(0, line.find('#')));
        std::string name;
        double number = 0;
        words >> name >> number;
        if (name.empty())
            continue;
        const auto tunable = std::ranges::find(tunables(), name, &Tunable::name);
        if (!words || tunable == tunables().end() || number < tunable->least || number > largestTunable)
            throw std::invalid_argument("This is not a tuning value within its range: " + line);
        tuning.*tunable->member = static_cast<int>(std::lround(number));
    }
    return tuning;
}

} // namespace wuzi::training
