#include "core/training/tunables.h"

#include "core/engine/search/value.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <sstream>

namespace wuzi::training {

std::span<const Tunable> tunables()
{
    using engine::Tuning;
    static constexpr std::array all{
        Tunable{"depthStep", &Tuning::depthStep, 4, engine::onePly},
        Tunable{"threeReplyCost", &Tuning::threeReplyCost, 4, 1},
        Tunable{"costPerDoubling", &Tuning::costPerDoubling, 2, -4},
        Tunable{"swingExtension", &Tuning::swingExtension, 4},
        Tunable{"fourRelief", &Tuning::fourRelief, 4, -16},
        Tunable{"tempo", &Tuning::tempo, 18, -200},
        Tunable{"tempoUnderThree", &Tuning::tempoUnderThree, 30, -200},
        Tunable{"storedTrust", &Tuning::storedTrust, 25},
        Tunable{"shortfallTolerance", &Tuning::shortfallTolerance, 6},
        Tunable{"cutBase", &Tuning::cutBase, 25, -40},
        Tunable{"cutMargin", &Tuning::cutMargin, 15},
        Tunable{"cutMarginUnderThree", &Tuning::cutMarginUnderThree, 40},
        Tunable{"razorBase", &Tuning::razorBase, 70},
        Tunable{"razorMargin", &Tuning::razorMargin, 50},
        Tunable{"cutSwingShare", &Tuning::cutSwingShare, 20},
        Tunable{"razorSwingShare", &Tuning::razorSwingShare, 35},
        Tunable{"storedDepthShare", &Tuning::storedDepthShare, 25},
        Tunable{"surpriseMargin", &Tuning::surpriseMargin, 25},
        Tunable{"trendMargin", &Tuning::trendMargin, 18, -50},
        Tunable{"correctionMargin", &Tuning::correctionMargin, 50},
        Tunable{"cutDiscount", &Tuning::cutDiscount, 25},
        Tunable{"refutationDiscount", &Tuning::refutationDiscount, 15},
        Tunable{"moveCountBase", &Tuning::moveCountBase, 1, 1},
        Tunable{"moveCountPerFourPlies", &Tuning::moveCountPerFourPlies, 2, 1},
        Tunable{"extraDefences", &Tuning::extraDefences, 3},
        Tunable{"rarityBase", &Tuning::rarityBase, 80},
        Tunable{"rarityPerPly", &Tuning::rarityPerPly, 25},
        Tunable{"deficitRarity", &Tuning::deficitRarity, 50},
        Tunable{"principalRarity", &Tuning::principalRarity, 60},
        Tunable{"idleFourDepth", &Tuning::idleFourDepth, 24},
        Tunable{"lateReduction", &Tuning::lateReduction, 22},
        Tunable{"cutNodeReduction", &Tuning::cutNodeReduction, 8},
        Tunable{"principalRelief", &Tuning::principalRelief, 10},
        Tunable{"formerPrincipalRelief", &Tuning::formerPrincipalRelief, 8},
        Tunable{"raisedReduction", &Tuning::raisedReduction, 6},
        Tunable{"delayingFourReduction", &Tuning::delayingFourReduction, 8},
        Tunable{"unknownNodeReduction", &Tuning::unknownNodeReduction, 7},
        Tunable{"stalePrincipalReduction", &Tuning::stalePrincipalReduction, 8},
        Tunable{"usualRarity", &Tuning::usualRarity, 70},
        Tunable{"rarityReduction", &Tuning::rarityReduction, 4},
        Tunable{"rootReduction", &Tuning::rootReduction, 3},
        Tunable{"leadReduction", &Tuning::leadReduction, 8},
        Tunable{"trendReduction", &Tuning::trendReduction, 3},
        Tunable{"narrowLeadReduction", &Tuning::narrowLeadReduction, 7},
        Tunable{"wideLeadExtension", &Tuning::wideLeadExtension, 8},
        Tunable{"singularMargin", &Tuning::singularMargin, 4},
        Tunable{"singularDepth", &Tuning::singularDepth, 20, 32},
        Tunable{"singularExtension", &Tuning::singularExtension, 6},
        Tunable{"historyWeight", &Tuning::historyWeight, 30},
        Tunable{"threeBonus", &Tuning::threeBonus, 30},
        Tunable{"historyPace", &Tuning::historyPace, 10},
        Tunable{"moveCorrection", &Tuning::moveCorrection, 18},
        Tunable{"threatCorrection", &Tuning::threatCorrection, 18},
        Tunable{"correctionPace", &Tuning::correctionPace, 12},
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
