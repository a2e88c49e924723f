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
        Tunable{"threeReplyCost", &Tuning::threeReplyCost, 4, 1},
        Tunable{"costPerDoubling", &Tuning::costPerDoubling, 2},
        Tunable{"swingExtension", &Tuning::swingExtension, 4},
        Tunable{"cutSwingShare", &Tuning::cutSwingShare, 20},
        Tunable{"razorSwingShare", &Tuning::razorSwingShare, 35},
        Tunable{"cutDiscount", &Tuning::cutDiscount, 25},
        Tunable{"trendReduction", &Tuning::trendReduction, 3},
        Tunable{"narrowLeadReduction", &Tuning::narrowLeadReduction, 7},
        Tunable{"cutBase", &Tuning::cutBase, 30},
        Tunable{"cutMargin", &Tuning::cutMargin, 15},
        Tunable{"cutMarginUnderThree", &Tuning::cutMarginUnderThree, 40},
        Tunable{"deficitReduction", &Tuning::deficitReduction, 6},
        Tunable{"correctionWeight", &Tuning::correctionWeight, 40},
        Tunable{"razorBase", &Tuning::razorBase, 70},
        Tunable{"razorMargin", &Tuning::razorMargin, 50},
        Tunable{"moveCountBase", &Tuning::moveCountBase, 1, 1},
        Tunable{"moveCountPerFourPlies", &Tuning::moveCountPerFourPlies, 2, 1},
        Tunable{"shortfallBase", &Tuning::shortfallBase, 80},
        Tunable{"shortfallPerPly", &Tuning::shortfallPerPly, 25},
        Tunable{"idleFourDepth", &Tuning::idleFourDepth, 24},
        Tunable{"lateReduction", &Tuning::lateReduction, 22},
        Tunable{"shortfallReduction", &Tuning::shortfallReduction, 4},
        Tunable{"cutNodeReduction", &Tuning::cutNodeReduction, 8},
        Tunable{"principalRelief", &Tuning::principalRelief, 10},
        Tunable{"idleFourReduction", &Tuning::idleFourReduction, 7},
        Tunable{"delayingFourReduction", &Tuning::delayingFourReduction, 8},
        Tunable{"unknownNodeReduction", &Tuning::unknownNodeReduction, 7},
        Tunable{"singularMargin", &Tuning::singularMargin, 4},
        Tunable{"singularDepth", &Tuning::singularDepth, 20, 32},
        Tunable{"singularExtension", &Tuning::singularExtension, 6},
        Tunable{"killerBonus", &Tuning::killerBonus, 80},
        Tunable{"replyBonus", &Tuning::replyBonus, 80},
        Tunable{"historyWeight", &Tuning::historyWeight, 130},
        Tunable{"aspirationWindow", &Tuning::aspirationWindow, 12, 1},
        // Fours are cheap nodes, so a match by nodes would misjudge this one.
        Tunable{"leafFourBudget", &Tuning::leafFourBudget, 0},
        // These are for the speed of proofs, which a match hardly sees.
        Tunable{"attackMargin", &Tuning::attackMargin, 0},
        Tunable{"escapeMargin", &Tuning::escapeMargin, 0},
        Tunable{"decidedValue", &Tuning::decidedValue, 0},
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
