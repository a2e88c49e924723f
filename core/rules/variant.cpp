#include "core/rules/variant.h"

namespace wuzi {

std::string_view ruleName(Rule rule)
{
    switch (rule) {
    case Rule::Freestyle: return "freestyle";
    case Rule::Standard: return "standard";
    case Rule::Renju: return "renju";
    case Rule::Caro: return "caro";
    case Rule::Caro5: return "caro5";
    }
    return {};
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
