#pragma once

#include "core/record/game_record.h"
#include <QJsonObject>
#include <QSet>

namespace wuzi::net {

// How two ends that go through a record together name its positions and marks to each other. Their trees
// differ, so a node goes by the moves that lead to it.

/// From the root to `node`, as "h8 h9".
QString lineText(const GameRecord& record, NodeId node);
/// Finds that line, and adds what is missing of it as a variation. Empty, with nothing added, if the referee
/// refuses one of those moves.
std::optional<NodeId> followLine(GameRecord& record, const QString& line);

/// Each as its SGF property and value, such as "TR:hh" or "LB:hh:A".
using Marks = QSet<QString>;
Marks marksAt(const GameRecord& record, NodeId node);
/// What is no mark on this board is left out.
void setMarks(GameRecord& record, NodeId node, const Marks& added, const Marks& erased);

/// Where a lesson from `node` begins, and the line through `node` to its end. It holds none of the record's
/// notes.
QJsonObject lessonFrom(const GameRecord& record, NodeId node);
/// The lesson's record, and the node that it is opened at. Empty if it is malformed.
std::optional<std::pair<GameRecord, NodeId>> readLesson(const QJsonObject& lesson);

} // namespace wuzi::net
