#include "core/record/write_preview.h"

#include "core/record/formats/alternating.h"
#include "core/record/formats/encodings.h"
#include "core/record/formats/format_functions.h"
#include "core/record/formats/sgf_values.h"
#include "core/record/move_marks.h"
#include "core/record/move_text.h"
#include "core/record/opening_notes.h"
#include "core/record/repertoire_property.h"

#include <array>

namespace wuzi {
namespace {

using ContentName = std::pair<Content, const char*>;
constexpr std::array contentNames{
    ContentName{Content::LaterGames, QT_TRANSLATE_NOOP("wuzi::Reader", "all games after the first")},
    ContentName{Content::SeparateGames,
                QT_TRANSLATE_NOOP("wuzi::Reader", "the division into games (they are merged into one tree)")},
    ContentName{Content::Variations, QT_TRANSLATE_NOOP("wuzi::Reader", "variations")},
    ContentName{Content::Passes,
                QT_TRANSLATE_NOOP("wuzi::Reader", "the moves from the first pass or skipped turn on")},
    ContentName{Content::SetUp,
                QT_TRANSLATE_NOOP("wuzi::Reader", "the set-up position (its stones become moves)")},
    ContentName{Content::LateSetUp,
                QT_TRANSLATE_NOOP("wuzi::Reader", "stones set up during the game and the moves after them")},
    ContentName{Content::Comments, QT_TRANSLATE_NOOP("wuzi::Reader", "comments")},
    ContentName{Content::Labels, QT_TRANSLATE_NOOP("wuzi::Reader", "labels and flags")},
    ContentName{Content::Shapes, QT_TRANSLATE_NOOP("wuzi::Reader", "marks on the board")},
    ContentName{Content::Size, QT_TRANSLATE_NOOP("wuzi::Reader", "the board size")},
    ContentName{Content::Rule, QT_TRANSLATE_NOOP("wuzi::Reader", "the rule")},
    ContentName{Content::Names, QT_TRANSLATE_NOOP("wuzi::Reader", "the players' names")},
    ContentName{Content::Result, QT_TRANSLATE_NOOP("wuzi::Reader", "the result")},
    ContentName{Content::Details, QT_TRANSLATE_NOOP("wuzi::Reader", "game details")},
    ContentName{Content::Times, QT_TRANSLATE_NOOP("wuzi::Reader", "thinking times")},
    ContentName{Content::Steps, QT_TRANSLATE_NOOP("wuzi::Reader", "swaps and offers")},
    ContentName{Content::Repertoire, QT_TRANSLATE_NOOP("wuzi::Reader", "the mark of a repertoire")},
    ContentName{Content::OtherProperties, QT_TRANSLATE_NOOP("wuzi::Reader", "other SGF properties")},
};

Contents contentOf(const Property& property, bool isOnRoot)
{
    const QByteArray& name = property.name;
    if (saysNothing(property) || name == "GM")
        return {};
    if (OpeningNotes::isHeldBy(name))
        return Content::Steps;
    if (name == repertoireProperty)
        return Content::Repertoire;
    if (name == "C")
        return Content::Comments;
    if (name == "LB")
        return Content::Labels;
    if (name == "TR" || name == "SQ" || name == "CR" || name == "MA")
        return Content::Shapes;
    if (name == moveTimeProperty)
        return Content::Times;
    if (isSetUpProperty(name))
        return Content::SetUp;
    if (!isOnRoot)
        return Content::OtherProperties;
    if (name == textBeforeProperty || name == textAfterProperty)
        return {};
    if (name == "PB" || name == "PW")
        return Content::Names;
    return name == "RE" ? Content::Result : Content::Details;
}

/// The side that moved last at or above `node`. Black moves first, so at the start it counts as White.
Stone lastMover(const GameTree& tree, NodeId node)
{
    while (node != NodeId::Root && tree.mover(node) == Stone::None)
        node = tree.parent(node);
    return node == NodeId::Root ? Stone::White : tree.mover(node);
}

/// Finds what some games hold, and whether their points and their text fit a format.
class Survey {
public:
    Survey(const Format& format, const WriteOptions& options)
        : m_format(format), m_options(options), m_codec(options.libraryEncoding)
    {
    }

    void addGame(const GameRecord& game);
    WritePreview preview(const Games& games) const;

private:
    void addNode(const GameRecord& game, NodeId node);
    void addBranching(const GameTree& tree, NodeId node);
    void addText(const QString& text);
    QStringList changesOfShape(const Games& games) const;

    const Format& m_format;
    const WriteOptions& m_options;
    Codec m_codec;
    Contents m_found;
    std::optional<Point> m_outside;
    bool m_hasLongLine = false;
    bool m_hasEmptyGame = false;
    bool m_hasForeignText = false;
    bool m_hasOuterText = false;
    bool m_hasOddName = false;
    bool m_hasSkippedTurn = false;
    bool m_hasMovelessVariation = false;
    bool m_hasRepeatedVariation = false;
};

void Survey::addGame(const GameRecord& game)
{
    const bool hasFixedSize = m_format.largestBoard < maxBoardSize;
    if (game.variant.size != (hasFixedSize ? m_format.largestBoard : m_options.assumed.size))
        m_found |= Content::Size;
    if (game.variant.rule != m_options.assumed.rule)
        m_found |= Content::Rule;
    for (const char* property : {textBeforeProperty, textAfterProperty})
        m_hasOuterText |= !game.tree.value(NodeId::Root, property).isEmpty();
    m_hasOddName |= !fitsPsq(game.playerName(Stone::Black) + game.playerName(Stone::White));

    const AlternatingLine line = alternatingLine(game);
    m_hasLongLine |= std::ssize(line.moves) > m_format.longestLine;
    m_hasEmptyGame |= line.moves.empty();
    if (line.lengthWithoutPasses() < std::ssize(line.moves))
        m_found |= Content::Passes;
    const bool takesTree = m_format.holds.testFlag(Content::Variations);
    for (NodeId node = NodeId::Root; node != NodeId::None;
         node = takesTree ? game.tree.nextInTree(node) : game.tree.firstChild(node))
        addNode(game, node);
}

void Survey::addNode(const GameRecord& game, NodeId node)
{
    const GameTree& tree = game.tree;
    if (tree.nextSibling(node) != NodeId::None)
        m_found |= Content::Variations;
    if (node != NodeId::Root) {
        m_hasSkippedTurn |= tree.mover(node) == lastMover(tree, tree.parent(node));
        addBranching(tree, node);
    }
    if (const QString label = tree.label(node);
        !label.isEmpty() || tree.hasFlag(node, NodeFlag::Marked) || tree.hasFlag(node, NodeFlag::Start)) {
        m_found |= Content::Labels;
        addText(label);
    }
    for (const Properties all = tree.properties(node); const Property& property : all) {
        m_found |= contentOf(property, node == NodeId::Root);
        if (property.name == "C" || property.name == "LB")
            addText(property.values.join(u' '));
    }
    if (game.hasSetUp(node) && node != NodeId::Root &&
        !alternatingMoves(game, node, std::ssize(alternatingLineTo(game, tree.parent(node)).moves)))
        m_found |= Content::LateSetUp;
    if (game.variant.size > m_format.largestBoard && !m_outside) {
        for (const Move move : alternatingMoves(game, node, 0).value_or(std::vector<Move>())) {
            if (std::max(move.point().column, move.point().row) >= m_format.largestBoard)
                m_outside = move.point();
        }
    }
}

/// In a library every node is a move, and no two from one position are the same.
void Survey::addBranching(const GameTree& tree, NodeId node)
{
    const NodeId parent = tree.parent(node);
    const bool isOnlyChild = tree.nextSibling(tree.firstChild(parent)) == NodeId::None;
    if (isOnlyChild || !m_format.holds.testFlag(Content::Variations))
        return;
    if (const auto move = tree.move(node))
        m_hasRepeatedVariation |= tree.findChild(parent, tree.mover(node), *move) != node;
    else
        m_hasMovelessVariation = true;
}

/// What the format holds only by turning it into something else.
QStringList Survey::changesOfShape(const Games& games) const
{
    QStringList changes;
    // The turns around a set-up are part of what is said about that.
    if (m_hasSkippedTurn && m_format.holds.testFlag(Content::Passes) && !m_found.testFlag(Content::SetUp))
        changes << Reader::tr("skipped turns (they become passes)");
    if (m_hasMovelessVariation)
        changes << Reader::tr("branches that begin without a move (so the main line may change)");
    if (m_hasRepeatedVariation)
        changes << Reader::tr("branches that repeat a move (they are joined)");
    if (m_format.write == writePositions && readAsOneGame(games))
        changes << Reader::tr("the division into games (lines of one move each are read as one game)");
    return changes;
}

void Survey::addText(const QString& text)
{
    if (m_format.holds.testFlag(Content::Comments) && !m_hasForeignText)
        m_hasForeignText = m_codec.decode(m_codec.encode(text)) != text;
}

WritePreview Survey::preview(const Games& games) const
{
    if (m_outside) {
        return {Reader::tr("A .%1 file holds only %2×%2 boards, and %3 lies outside. Save as SGF instead.")
                    .arg(m_format.extension)
                    .arg(m_format.largestBoard)
                    .arg(toQString(*m_outside))};
    }
    Contents found = m_found;
    if (games.size() > 1)
        found |= m_format.holds.testFlag(Content::LaterGames) ? Content::SeparateGames : Content::LaterGames;
    QStringList dropped;
    for (const auto& [content, name] : contentNames) {
        if (found.testFlag(content) && !m_format.holds.testFlag(content))
            dropped << Reader::tr(name);
    }
    dropped << changesOfShape(games);
    if (m_hasOuterText)
        dropped << Reader::tr("the text around the games");
    if (m_hasOddName && m_format.holds.testFlag(Content::Names))
        dropped << Reader::tr("line breaks and control characters in names");
    if (m_hasLongLine)
        dropped << Reader::tr("the moves after move %1").arg(m_format.longestLine);
    if (m_hasEmptyGame && m_format.holds.testFlag(Content::SeparateGames))
        dropped << Reader::tr("games without moves");
    if (m_hasForeignText)
        dropped << Reader::tr("characters that %1 lacks").arg(m_options.libraryEncoding);
    return {{}, dropped};
}

} // namespace

QString WritePreview::droppedText() const
{
    return dropped.join(Reader::tr(", ", "between the items of a list"));
}

WritePreview previewWrite(const Format& format, const Games& games, const WriteOptions& options)
{
    if (format.holds == Contents(Content::Everything))
        return {};
    Survey survey(format, options);
    for (const GameRecord& game : format.holds.testFlag(Content::LaterGames) ? games : games.first(1))
        survey.addGame(game);
    return survey.preview(games);
}

} // namespace wuzi
