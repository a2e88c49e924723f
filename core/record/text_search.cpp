#include "core/record/text_search.h"

#include "core/record/formats/sgf_values.h"
#include "core/record/move_text.h"

namespace wuzi {
namespace {

/// Empty unless `text` holds `wanted`.
QString excerptOf(const QString& text, const QString& wanted)
{
    constexpr qsizetype lengthBefore = 12;
    constexpr qsizetype length = 100;
    if (text.isEmpty())
        return {};
    const QString line = text.simplified();
    const qsizetype found = toHalfWidth(line).indexOf(wanted, 0, Qt::CaseInsensitive);
    if (found < 0)
        return {};
    const qsizetype start = std::max<qsizetype>(0, found - lengthBefore);
    return (start > 0 ? "…" : "") + printable(line.mid(start, length));
}

QString excerptAt(const GameRecord& game, NodeId node, const QString& wanted)
{
    const GameTree& tree = game.tree;
    for (const Properties all = tree.properties(node); const Property& property : all) {
        QStringList texts;
        if (property.name == "C" || property.name == "N" || property.name == "GC")
            texts = property.values;
        if (property.name == "LB") {
            for (const auto& label : fromSgfLabels(property.values, game.variant.size))
                texts << label.second;
        }
        for (const QString& text : std::as_const(texts)) {
            if (QString excerpt = excerptOf(text, wanted); !excerpt.isEmpty())
                return excerpt;
        }
    }
    return excerptOf(tree.label(node), wanted);
}

} // namespace

std::vector<TextMatch> findText(const Games& games, const QString& text, std::size_t most,
                                const std::function<bool()>& goesOn)
{
    constexpr qsizetype checkEvery = 4096;
    const QString wanted = toHalfWidth(text).simplified();
    std::vector<TextMatch> matches;
    qsizetype visited = 0;
    for (int index = 0; index < games.size() && !wanted.isEmpty(); ++index) {
        const GameRecord& game = games[index];
        for (NodeId node = NodeId::Root; node != NodeId::None; node = game.tree.nextInTree(node)) {
            ++visited;
            if (matches.size() == most || (visited % checkEvery == 0 && goesOn && !goesOn()))
                return matches;
            if (const QString excerpt = excerptAt(game, node, wanted); !excerpt.isEmpty())
                matches.push_back({index, node, excerpt});
        }
    }
    return matches;
}

} // namespace wuzi
