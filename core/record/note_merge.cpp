#include "core/record/note_merge.h"

#include "core/record/formats/reader.h"
#include "core/record/formats/sgf_values.h"
#include "core/record/move_marks.h"
#include "core/record/opening_notes.h"
#include "core/record/record_symmetry.h"
#include "core/record/repertoire_property.h"
#include "core/record/review_notes.h"

#include <algorithm>
#include <array>

namespace wuzi {
namespace {

/// What `properties` hold, in words.
QString namesOfDetails(QSet<QByteArray> properties)
{
    using Detail = std::pair<QByteArrayList, QString>;
    const std::array details{Detail{{"BR", "WR"}, MergeTally::tr("ranks")},
                             Detail{{"EV"}, MergeTally::tr("events")},
                             Detail{{"RO"}, MergeTally::tr("rounds")},
                             Detail{{"PC"}, MergeTally::tr("places")},
                             Detail{{"DT"}, MergeTally::tr("dates")},
                             Detail{{"RE"}, MergeTally::tr("results")},
                             Detail{{"RU", "WZP"}, MergeTally::tr("opening rules")},
                             Detail{{"WZO", "WZF", "WZALT", "WZSWAP"}, Reader::tr("swaps and offers")},
                             Detail{{repertoireProperty}, Reader::tr("the mark of a repertoire")},
                             Detail{{"GN"}, MergeTally::tr("the games’ names")},
                             Detail{{"GC"}, MergeTally::tr("comments on whole games")},
                             Detail{{moveTimeProperty}, Reader::tr("thinking times")}};
    QStringList names;
    for (const auto& [holders, name] : details) {
        const qsizetype before = properties.size();
        for (const QByteArray& holder : holders)
            properties.remove(holder);
        if (properties.size() < before)
            names << name;
    }
    if (!properties.isEmpty())
        names << Reader::tr("other SGF properties");
    return names.join(Reader::tr(", ", "between the items of a list"));
}

} // namespace

QStringList MergeTally::notices() const
{
    QStringList sentences;
    if (differingLabels > 0)
        sentences
            << tr("Where labels differ, the first record’s stay. Such moves: %L1.").arg(differingLabels);
    if (differingMarks > 0)
        sentences << tr("Where marks such as ! and ? differ, the first record’s stay. Such moves: %L1.")
                         .arg(differingMarks);
    if (ofOtherRule > 0)
        sentences << tr("The records are under different rules. The first one’s rule stays.");
    if (droppedValues > 0)
        sentences << tr("One tree has only the first game’s details. Of the others, the merge drops: %1.")
                         .arg(namesOfDetails(droppedProperties));
    return sentences;
}

QString headingOf(const GameRecord& game)
{
    if (game.playerName(Stone::Black).isEmpty() && game.playerName(Stone::White).isEmpty())
        return {};
    QStringList parts{game.playerName(Stone::Black) + " – " + game.playerName(Stone::White)};
    for (const char* name : {"EV", "DT", "RE"})
        parts << game.tree.value(NodeId::Root, name);
    parts.removeAll(QString());
    return parts.join(", ");
}

void NoteMerger::join(NodeId source, NodeId target, Symmetry symmetry)
{
    settleReviews(source, target, symmetry);
    const GameTree& from = m_from.tree;
    GameTree& tree = m_into.tree;
    if (const QString label = from.label(source); !label.isEmpty() && label != tree.label(target)) {
        if (tree.label(target).isEmpty())
            tree.setLabel(target, label);
        else
            ++m_tally.differingLabels;
    }
    if (from.hasFlag(source, NodeFlag::Marked))
        tree.setFlag(target, NodeFlag::Marked);
    if (from.hasFlag(source, NodeFlag::Untitled) && tree.value(target, "C").isEmpty())
        tree.setFlag(target, NodeFlag::Untitled);
    for (const Properties all = transformed(from.properties(source), symmetry, m_into.variant.size);
         const Property& property : all)
        joinProperty(target, property, source == NodeId::Root);
}

bool NoteMerger::showsDroppedReview(NodeId source) const
{
    const GameTree& from = m_from.tree;
    if (!isUntouchedReviewLine(from, source))
        return false;
    NodeId fork = from.parent(source);
    while (fork != NodeId::Root && isAddedByReview(from, fork))
        fork = from.parent(fork);
    return m_forksOfDroppedReviews.contains(fork);
}

void NoteMerger::settleReviews(NodeId source, NodeId target, Symmetry symmetry)
{
    GameTree& from = m_from.tree;
    GameTree& tree = m_into.tree;
    // A move that either author has made is no review's to take away.
    if (!isAddedByReview(from, source) && isAddedByReview(tree, target))
        tree.setValues(target, reviewLineProperty, {});
    if (tree.values(target, reviewProperty).isEmpty())
        return yieldReview(from, source, tree, target);
    const Properties all = transformed(from.properties(source), symmetry, m_into.variant.size);
    if (const auto second = std::ranges::find(all, QByteArray(reviewProperty), &Property::name);
        second != all.end()) {
        // This only counts it as dropped, if it differs.
        joinProperty(target, *second, source == NodeId::Root);
        removeReview(from, source);
        m_forksOfDroppedReviews << source << from.parent(source);
    }
    yieldReview(tree, target, from, source);
}

void NoteMerger::joinProperty(NodeId target, const Property& property, bool isOfRoot)
{
    static const QByteArrayList shapes{"TR", "SQ", "CR", "MA", "AR", "LN"};
    if (OpeningNotes::isHeldBy(property.name) || property.name == reviewLineProperty)
        return;
    if (property.name == "C") {
        m_tally.commentsAdded += m_comments.add(target, property.values.value(0)) ? 1 : 0;
        return;
    }
    GameTree& tree = m_into.tree;
    QStringList values = tree.values(target, property.name);
    const bool isSecondMark = isMarkProperty(property.name) && !markOf(tree, target).isEmpty();
    if (property.name == "LB") {
        values = withLabels(values, property.values);
    } else if (shapes.contains(property.name)) {
        values += property.values;
        values.removeDuplicates();
    } else if (isSecondMark) {
        m_tally.differingMarks += values == property.values ? 0 : 1;
    } else if (values.isEmpty() && !isOfRoot && !isSetUpProperty(property.name)) {
        values = property.values;
    } else if (values != property.values && !isNeedless(property, isOfRoot)) {
        ++m_tally.droppedValues;
        m_tally.droppedProperties << property.name;
    }
    tree.setValues(target, property.name, values);
}

bool NoteMerger::isNeedless(const Property& property, bool isOfRoot) const
{
    static const QByteArrayList ofFile{"GM", "AP", "ST"};
    static const QByteArrayList inHeading{"PB", "PW", "EV", "DT", "RE"};
    if (const auto named = property.name == "RU" || property.name == "WZP"
                               ? protocolNamedBy(property.values.value(0))
                               : std::nullopt;
        named && isOfRoot)
        return named == protocolNamedBy(m_into.tree.value(NodeId::Root, "RU")) ||
               named == protocolNamedBy(m_into.tree.value(NodeId::Root, "WZP"));
    return ofFile.contains(property.name) || isSetUpProperty(property.name) || saysNothing(property) ||
           (isOfRoot && inHeading.contains(property.name) && !headingOf(m_from).isEmpty());
}

QStringList NoteMerger::withLabels(QStringList own, const QStringList& others)
{
    for (const QString& other : others) {
        const auto taken = std::ranges::find(own, other.section(u':', 0, 0),
                                             [](const QString& label) { return label.section(u':', 0, 0); });
        if (taken == own.end())
            own << other;
        else if (*taken != other)
            ++m_tally.differingLabels;
    }
    return own;
}

} // namespace wuzi
