#pragma once

#include "core/rules/move.h"

#include <QString>

#include <optional>
#include <span>
#include <vector>

namespace wuzi {

QString toQString(Move move);
QString toQString(std::span<const Move> moves);

/// Turns what a Chinese input method types (full-width letters, digits and punctuation) into ASCII.
QString toHalfWidth(const QString& text);

struct TypedMoves {
    std::vector<Move> moves;
    /// The start of what could not be read, short and printable enough to quote; empty if all was read.
    QString unread;
};

/// Reads a position string as people type it.
TypedMoves readMoves(const QString& text);
/// The move, if `text` is exactly one.
std::optional<Move> readMove(const QString& text);

/// `text` without control characters, so that it can neither steer a terminal nor reverse the text
/// around it.
QString printable(QString text);

} // namespace wuzi
