#include "core/record/formats/sgf_values.h"

#include "core/rules/board.h"

#include <algorithm>
#include <array>

namespace wuzi {

QString toSgfPoint(Point point, int boardSize)
{
    return QString(QChar(u'a' + point.column)) + QChar(u'a' + boardSize - 1 - point.row);
}

std::optional<Point> fromSgfPoint(QStringView text, int boardSize)
{
    if (text.size() != 2)
        return std::nullopt;
    // Capitals would name lines past the 26th, which no board has, so they can only be a slip.
    const int column = text[0].toLower().unicode() - u'a';
    const int fromTop = text[1].toLower().unicode() - u'a';
    if (std::min(column, fromTop) < 0 || std::max(column, fromTop) >= boardSize)
        return std::nullopt;
    return Point{column, boardSize - 1 - fromTop};
}

std::vector<Point> fromSgfPoints(const QStringList& values, int boardSize)
{
    std::vector<Point> points;
    Board listed(boardSize);
    for (const QString& value : values) {
        const QStringView text = QStringView(value).trimmed();
        const auto topLeft = fromSgfPoint(text.left(2), boardSize);
        const auto bottomRight = fromSgfPoint(text.right(2), boardSize);
        if (!topLeft || !bottomRight)
            continue;
        for (Point point = *topLeft; point.column <= bottomRight->column; ++point.column) {
            for (point.row = topLeft->row; point.row >= bottomRight->row; --point.row) {
                if (listed.isVacant(point))
                    points.push_back(point);
                listed.set(point, Stone::Black);
            }
        }
    }
    return points;
}

std::vector<std::pair<Point, QString>> fromSgfLabels(const QStringList& values, int boardSize)
{
    std::vector<std::pair<Point, QString>> labels;
    for (const QString& value : values) {
        if (const auto point = fromSgfPoint(QStringView(value).left(2), boardSize); point && value.size() > 3)
            labels.emplace_back(*point, value.sliced(3));
    }
    return labels;
}

bool isSetUpProperty(const QByteArray& name)
{
    return name == "AB" || name == "AW" || name == "AE" || name == "PL";
}

std::optional<Rule> ruleNamedBy(const QString& text)
{
    using Name = std::pair<QStringView, Rule>;
    // The first match counts, so "Freestyle Gomoku", "Standard Renju", "Swap gomoku + Taraguchi-10" and
    // "Classic Gomoku" come out right.
    using enum Rule;
    static constexpr std::array words{
        Name{u"caro5", Caro5},     Name{u"caro", Caro},         Name{u"soos", Renju},
        Name{u"yamaguchi", Renju}, Name{u"taraguchi", Renju},   Name{u"tarannikov", Renju},
        Name{u"sakata", Renju},    Name{u"jonsson", Renju},     Name{u"free renju", Renju},
        Name{u"swap-5", Renju},    Name{u"free", Freestyle},    Name{u"fastgame", Freestyle},
        Name{u"无禁", Freestyle},  Name{u"無禁", Freestyle},    Name{u"renju", Renju},
        Name{u"gomoku", Standard}, Name{u"standard", Standard}, Name{u"rif", Renju},
        Name{u"classic", Renju},   Name{u"two swap", Renju},    Name{u"连珠", Renju},
        Name{u"連珠", Renju},      Name{u"有禁", Renju},        Name{u"山口", Renju},
        Name{u"索索夫", Renju},    Name{u"塔拉", Renju},        Name{u"рэндзю", Renju}};
    const QString name = text.trimmed().toLower();
    if (const auto own = parseRule(name.toStdString()))
        return own;
    if (name == QString::number(name.toInt()))
        return ruleNumbered(name.toInt());
    for (const auto& [word, rule] : words) {
        if (name.contains(word))
            return rule;
    }
    return std::nullopt;
}

} // namespace wuzi
