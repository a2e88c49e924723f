#pragma once

#include "core/record/game_record.h"
#include "core/rules/symmetry.h"

#include <QCoreApplication>

#include <functional>

namespace wuzi {

/// A change to a record, and its reverse. Each touches only what it is about, so moves that were played in
/// between are kept.
struct RecordEdit {
    Q_DECLARE_TR_FUNCTIONS(wuzi::RecordEdit)

public:
    using Change = std::function<void(GameRecord&)>;

    /// Makes the line through `node` the main line.
    static RecordEdit promote(const GameRecord& record, NodeId node);
    static RecordEdit deleteBranch(const GameRecord& record, NodeId node);
    static RecordEdit transform(Symmetry symmetry);
    /// Turns any `change` but that of a move's point into an edit that is not yet applied. New nodes stay in
    /// `record`, detached, so that they keep their ids however often the edit is undone.
    static RecordEdit prepare(GameRecord& record, const QString& name, const Change& change);
    /// Whatever `change` does to the rule, to the notes of `node`, and to its children's labels.
    static RecordEdit annotate(const GameRecord& record, NodeId node, const QString& name,
                               const Change& change);
    /// Puts a shape ("TR", "SQ", "CR" or "MA") on a point, or takes it off again.
    static RecordEdit toggleShape(const GameRecord& record, NodeId node, Point point,
                                  const QByteArray& shape);
    /// An empty text removes the label.
    static RecordEdit setLabel(const GameRecord& record, NodeId node, Point point, const QString& text);
    /// Makes `position` the record's start.
    static RecordEdit setUp(const GameRecord& record, const Position& position);

    /// Empty for a move.
    QString name{};
    /// Both are empty for a move that the record already had.
    Change apply{};
    Change revert{};
    /// Where to stand after each; NodeId::None to stay.
    NodeId afterApply = NodeId::None;
    NodeId afterRevert = NodeId::None;
    /// Typing: a run of such edits that write to the same nodes is undone as one.
    bool isContinuous = false;
    /// It takes long in a large record.
    bool touchesEveryNode = false;
    /// The nodes whose properties it changes, if prepare() or annotate() made it.
    std::vector<NodeId> writtenNodes{};
};

/// The text shown on `point` in the position of `node`.
QString labelAt(const GameRecord& record, NodeId node, Point point);

} // namespace wuzi
