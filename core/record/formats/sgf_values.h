#pragma once

#include "core/rules/point.h"
#include "core/rules/variant.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace wuzi {

/// Two letters, counted from the top left: j9 on 15×15 is "jg".
QString toSgfPoint(Point point, int boardSize);
/// Empty unless `text` names a point of the board.
std::optional<Point> fromSgfPoint(QStringView text, int boardSize);
/// The points of a list, each once. A value may be a rectangle such as "aa:cc"; bad ones are passed over.
std::vector<Point> fromSgfPoints(const QStringList& values, int boardSize);

/// The points and texts of LB values such as "jg:A"; bad ones are passed over.
std::vector<std::pair<Point, QString>> fromSgfLabels(const QStringList& values, int boardSize);

/// How long a move took, in milliseconds.
inline constexpr const char* moveTimeProperty = "WZMS";

/// The text that stood before a game in its file, and after the last game. A file gets it back in that place.
inline constexpr const char* textBeforeProperty = "WZBEFORE";
inline constexpr const char* textAfterProperty = "WZAFTER";

/// AB, AW, AE or PL.
bool isSetUpProperty(const QByteArray& name);

/// The rule that a file means by a name ("Renju", "Soosyrv-8", "Freestyle15") or by a Gomocup number.
std::optional<Rule> ruleNamedBy(const QString& text);

} // namespace wuzi
