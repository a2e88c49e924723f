#include "core/record/review_notes.h"

#include "core/record/branches.h"
#include "core/record/move_marks.h"

#include <QJsonDocument>

#include <algorithm>

namespace wuzi {
namespace {

constexpr int reviewFormat = 1;

QString reviewText(const QJsonObject& stored)
{
    return QString::fromUtf8(QJsonDocument(stored).toJson(QJsonDocument::Compact));
}

QByteArrayList annotationsAddedBy(const QJsonObject& stored)
{
    QByteArrayList names = stored["added"].toString().toLatin1().split(' ');
    names.removeAll(QByteArray());
    return names;
}

/// Removes the review's annotations that `isUnwanted` picks, and its claim to them.
void withdrawAnnotations(GameTree& tree, NodeId node,
                         const std::function<bool(const QByteArray& name)>& isUnwanted)
{
    QJsonObject stored = reviewAt(tree, node);
    if (stored.isEmpty())
        return;
    QByteArrayList kept;
    for (const QByteArrayList added = annotationsAddedBy(stored); const QByteArray& name : added) {
        if (!isUnwanted(name)) {
            kept << name;
            continue;
        }
        tree.setValues(node, name, {});
        // A file's reader turns this property into a flag.
        if (name == "HO")
            tree.setFlag(node, NodeFlag::Marked, false);
    }
    if (kept == annotationsAddedBy(stored))
        return;
    stored["added"] = QString::fromLatin1(kept.join(' '));
    tree.setValue(node, reviewProperty, reviewText(stored));
}

} // namespace

bool isAddedByReview(const GameTree& tree, NodeId node)
{
    return !tree.values(node, reviewLineProperty).isEmpty();
}

bool hasOwnProperties(const GameTree& tree, NodeId node)
{
    return tree.properties(node).size() > (isAddedByReview(tree, node) ? 1 : 0);
}

bool hasOwnNotes(const GameTree& tree, NodeId node)
{
    return hasOwnProperties(tree, node) || !tree.label(node).isEmpty() ||
           std::ranges::any_of(allNodeFlags, [&](NodeFlag flag) { return tree.hasFlag(node, flag); });
}

bool isUntouchedReviewLine(const GameTree& tree, NodeId top)
{
    return isUntouchedReviewLine(tree, top, [&](NodeId node) { return isAddedByReview(tree, node); });
}

bool isUntouchedReviewLine(const GameTree& tree, NodeId top, const std::function<bool(NodeId)>& isAdded)
{
    NodeId node = top;
    while (node != NodeId::None && isAdded(node) && !hasOwnNotes(tree, node))
        node = nextInBranch(tree, top, node);
    return node == NodeId::None && isInVariation(tree, top);
}

QJsonObject reviewAt(const GameTree& tree, NodeId node)
{
    const QString text = tree.value(node, reviewProperty);
    if (text.isEmpty())
        return {};
    const QJsonObject stored = QJsonDocument::fromJson(text.toUtf8()).object();
    return stored["format"] == reviewFormat ? stored : QJsonObject();
}

void addReview(GameTree& tree, NodeId node, QJsonObject findings, const Properties& annotations,
               const QString& remark)
{
    QStringList added;
    for (const Property& property : annotations) {
        tree.setValues(node, property.name, property.values);
        added << property.name;
    }
    findings["format"] = reviewFormat;
    findings["added"] = added.join(u' ');
    if (!remark.isEmpty()) {
        findings["comment"] = remark;
        tree.setValue(node, "C", QString(tree.value(node, "C") + "\n\n" + remark).trimmed());
    }
    tree.setValue(node, reviewProperty, reviewText(findings));
}

void removeReview(GameTree& tree, NodeId node)
{
    withdrawAnnotations(tree, node, [](const QByteArray& /*name*/) { return true; });
    if (!reviewAt(tree, node).value("comment").toString().isEmpty())
        tree.setValue(node, "C", ownComment(tree, node));
    tree.setValues(node, reviewProperty, {});
    tree.setValues(node, reviewLineProperty, {});
}

void withdrawTurningPoint(GameTree& tree, NodeId node)
{
    withdrawAnnotations(tree, node, [](const QByteArray& name) { return name == "HO"; });
}

qsizetype reviewedMoveCount(const GameTree& tree)
{
    return std::ranges::count_if(tree.annotatedNodes(), [&](NodeId node) {
        return !tree.values(node, reviewProperty).isEmpty() && tree.nearestInTree(node) == node;
    });
}

QString ownMark(const GameTree& tree, NodeId node)
{
    return std::ranges::any_of(annotationsAddedBy(reviewAt(tree, node)), isMarkProperty) ? QString()
                                                                                         : markOf(tree, node);
}

void setOwnMark(GameTree& tree, NodeId node, const QString& mark)
{
    withdrawAnnotations(tree, node, isMarkProperty);
    setMark(tree, node, mark);
}

QString ownComment(const GameTree& tree, NodeId node)
{
    return tree.value(node, "C").remove(reviewAt(tree, node).value("comment").toString()).trimmed();
}

void yieldReview(GameTree& tree, NodeId node, const GameTree& other, NodeId counterpart)
{
    withdrawAnnotations(tree, node, [&](const QByteArray& name) {
        return !other.values(counterpart, name).isEmpty() ||
               (name == "HO" && other.hasFlag(counterpart, NodeFlag::Marked)) ||
               (isMarkProperty(name) && !markOf(other, counterpart).isEmpty());
    });
}

void rewordReview(Properties& properties, const std::function<QString(const QString& remark)>& reword)
{
    const auto review = std::ranges::find(properties, QByteArray(reviewProperty), &Property::name);
    const auto comment = std::ranges::find(properties, "C", &Property::name);
    if (review == properties.end() || comment == properties.end() || review->values.isEmpty())
        return;
    QJsonObject stored = QJsonDocument::fromJson(review->values.first().toUtf8()).object();
    const QString remark = stored["comment"].toString();
    if (remark.isEmpty())
        return;
    const QString reworded = reword(remark);
    stored["comment"] = reworded;
    review->values = QStringList{reviewText(stored)};
    comment->values.replaceInStrings(remark, reworded);
    if (!reworded.isEmpty())
        return;
    if (const QString rest = comment->values.join(u'\n').trimmed(); rest.isEmpty())
        properties.erase(comment);
    else
        comment->values = QStringList{rest};
}

} // namespace wuzi
