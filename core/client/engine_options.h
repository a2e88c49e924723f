#pragma once

#include <QStringList>

#include <optional>

namespace wuzi {

/// What the user gives an engine, beside what Wuzi tells it.
struct EngineOptions {
    /// One line of INFO.
    struct Info {
        QString key;
        QString value;

        /// Reads "max_depth 12". Empty unless it is one printable line with a key and a value.
        static std::optional<Info> parse(const QString& line);
        QString toString() const { return key + u' ' + value; }
        bool operator==(const Info&) const = default;
    };

    /// The arguments as QProcess::splitCommand() reads them.
    QString argumentLine() const;
    /// The last value given for `key`, in either case; empty if there is none.
    QString valueOf(QStringView key) const;
    bool operator==(const EngineOptions&) const = default;

    /// They reach the program as they are, through no shell.
    QStringList arguments{};
    QList<Info> infos{};
};

} // namespace wuzi
