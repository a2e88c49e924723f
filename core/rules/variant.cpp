#include "core/rules/variant.h"

namespace wuzi {

std::string_view ruleName(Rule rule)
{
    return traitsOf(rule).name;
}

std::optional<Rule> ruleNumbered(std::int64_t number)
{
    constexpr int yixinsRenju = 2;
    if (number == yixinsRenju)
        return Rule::Renju;
    const auto found = std::ranges::find(ruleTable, number, &RuleTraits::gomocupNumber);
    return found == ruleTable.end() ? std::nullopt : std::optional(found->rule);
}

std::optional<Rule> parseRule(std::string_view name)
{
    for (const Rule rule : allRules) {
        if (ruleName(rule) == name)
            return rule;
    }
    return std::nullopt;
}

} // namespace wuzi
