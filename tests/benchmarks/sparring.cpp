#include "tests/play/scripted_opponent.h"

#include <iostream>

using namespace wuzi;

/// How scripted players of several strengths fare in 110 games each against the sparring partner.
int main()
{
    const std::array<std::pair<const char*, test::ScriptedOpponent>, 5> people{
        {{"defends 7 moves in 10", {30}},
         {"defends 9 moves in 10", {10}},
         {"always defends", {}},
         {"also sees wins by fours", {0, WinBy::Fours}},
         {"also sees wins by threats", {0, WinBy::Threats}}}};
    for (const auto& [name, person] : people) {
        const test::SparringResult result = test::spar(person, 110, 1);
        std::cout << name << ": won " << result.won << ", lost " << result.lost << ", ends at level "
                  << result.sparring.strength / 10.0 << std::endl;
    }
}
