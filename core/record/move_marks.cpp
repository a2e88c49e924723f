#include "core/record/move_marks.h"

#include <algorithm>

namespace wuzi {
namespace {

struct MarkProperty {
    const char* name;
    const char* value;
};

/// In the order of moveMarks.
constexpr std::array<MarkProperty, moveMarks.size()> markProperties{
    {{"TE", "2"}, {"BM", "2"}, {"IT", ""}, {"DO", ""}, {"TE", "1"}, {"BM", "1"}}};

} // namespace

QString markOf(const GameTree& tree, NodeId node)
{
    for (std::size_t index = 0; index < moveMarks.size(); ++index) {
        const QStringList values = tree.values(node, markProperties[index].name);
        const bool isDouble = QByteArrayView(markProperties[index].value) == "2";
        if (!values.isEmpty() && (!isDouble || values.first() == u"2"))
            return moveMarks[index];
    }
    return {};
}

void setMark(GameTree& tree, NodeId node, const QString& mark)
{
    for (const MarkProperty& property : markProperties)
        tree.setValues(node, property.name, {});
    if (const auto found = std::ranges::find(moveMarks, mark); found != moveMarks.end()) {
        const MarkProperty& property = markProperties[found - moveMarks.begin()];
        tree.setValues(node, property.name, {property.value});
    }
}

bool isMarkProperty(QByteArrayView name)
{
    return std::ranges::any_of(markProperties,
                               [&](const MarkProperty& mark) { return name == QByteArrayView(mark.name); });
}

bool saysNothing(const Property& property)
{
    return !isMarkProperty(property.name) && property.values.join(QString()).trimmed().isEmpty();
}

} // namespace wuzi
