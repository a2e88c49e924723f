#include "core/database/game_date.h"

#include <QDate>
#include <QRegularExpression>

namespace wuzi {
namespace {

/// Leaves off the parts that no calendar has.
GameDate dateOfParts(int year, int month, int day)
{
    const bool hasMonth = QDate::isValid(year, month, 1);
    return {static_cast<std::uint32_t>(year * 10000 + (hasMonth ? month * 100 : 0) +
                                       (QDate::isValid(year, month, day) ? day : 0))};
}

} // namespace

GameDate GameDate::foundIn(const QString& text)
{
    if (text.isEmpty())
        return {};
    static const QRegularExpression dayFirst(R"(^(\d\d?)\.(\d\d?)\.((?:1[89]|2[01])\d\d))");
    if (const auto match = dayFirst.match(text); match.hasMatch())
        return dateOfParts(match.captured(3).toInt(), match.captured(2).toInt(), match.captured(1).toInt());
    static const QRegularExpression yearFirst(
        R"(((?:1[89]|2[01])\d\d)(?|(\d\d)(\d\d)|[-./年](\d\d?)(?!\d)(?:[-./月](\d\d?))?)?)");
    const auto match = yearFirst.match(text);
    return dateOfParts(match.captured(1).toInt(), match.captured(2).toInt(), match.captured(3).toInt());
}

GameDate GameDate::typed(const QString& text)
{
    const QStringList parts = text.split(u'-');
    const GameDate date =
        dateOfParts(parts.value(0).left(4).toUShort(), parts.value(1).toInt(), parts.value(2).toInt());
    return date.text() == text ? date : GameDate();
}

QString GameDate::text() const
{
    if (!isKnown())
        return {};
    QString words = QString::number(year()).rightJustified(4, u'0');
    for (const int part : {month(), day()}) {
        if (part != 0)
            words += u'-' + QString::number(part).rightJustified(2, u'0');
    }
    return words;
}

int GameDate::daysInMonth() const
{
    // A filter asks this of a million games, which QDate is too slow for.
    if (month() == 2)
        return QDate::isLeapYear(year()) ? 29 : 28;
    return month() == 4 || month() == 6 || month() == 9 || month() == 11 ? 30 : 31;
}

} // namespace wuzi
