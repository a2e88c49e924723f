#pragma once

#include <QString>

#include <cstdint>

namespace wuzi {

/// A day, or only a month or a year. The default is no date.
struct GameDate {
    /// The first date in a record's text, in any usual form.
    static GameDate foundIn(const QString& text);
    /// From "2024", "2024-06" or "2024-06-15"; no date for any other text.
    static GameDate typed(const QString& text);

    bool isKnown() const { return number != 0; }
    int year() const { return static_cast<int>(number / 10000); }
    /// As typed() reads it; empty for no date.
    QString text() const;

    std::uint32_t firstDay() const { return number + (month() == 0 ? 100 : 0) + (day() == 0 ? 1 : 0); }
    std::uint32_t lastDay() const
    {
        return day() != 0 ? number : number + (month() == 0 ? 1231 : daysInMonth());
    }

    bool operator==(const GameDate&) const = default;

    /// YYYYMMDD, with zeros for what is not known.
    std::uint32_t number = 0;

private:
    int month() const { return static_cast<int>(number / 100 % 100); }
    int day() const { return static_cast<int>(number % 100); }
    int daysInMonth() const;
};

} // namespace wuzi
