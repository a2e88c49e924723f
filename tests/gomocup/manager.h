#pragma once

#include "core/gomocup/brain.h"
#include "core/gomocup/wire.h"

#include <QRegularExpression>

namespace wuzi::test {

/// Talks to a Brain whose searches are short. In scripts and answers, " / " separates lines.
class Manager {
public:
    Manager() { say("INFO max_node 3000 / INFO hash_size 256"); }

    /// The answers, without the MESSAGE lines.
    QString say(const QString& script)
    {
        m_lines.clear();
        for (const QString& line : script.split(" / "))
            m_brain.handle({line});
        return m_lines.filter(QRegularExpression("^(?!MESSAGE )")).join(" / ");
    }
    QStringList lastLines(const QString& containing) const { return m_lines.filter(containing); }

private:
    QStringList m_lines;
    gomocup::Brain m_brain{[this](const QString& line) { m_lines << line; }, 1};
};

inline std::optional<Move> moveIn(const QString& answer, int size = 15)
{
    const auto numbers = gomocup::parseNumbers(answer, 2);
    return numbers ? gomocup::moveFromWire(numbers->at(0), numbers->at(1), size) : std::nullopt;
}

} // namespace wuzi::test
