#pragma once

#include "app/common/command_line.h"
#include "core/rules/position.h"
#include "core/rules/protocol.h"
#include "core/support/replacement.h"

#include <QJsonObject>

#include <chrono>
#include <functional>

namespace wuzi {

/// One result of a tool, in both of its forms.
struct Answer {
    QJsonObject json;
    QString text;
};

/// "none", "black", "white" or "draw".
QString resultKey(const Outcome& outcome);

/// The command line and the output that the tools share; adds --json.
class Tool : public CommandLine {
    Q_DECLARE_TR_FUNCTIONS(wuzi::Tool)

public:
    explicit Tool(const QString& description);

    /// Declares --force, for a command that writes a file.
    void addForceOption();
    /// `replacement`, confirmed if --force is given.
    Replacement forced(Replacement replacement = {}) const;
    /// Asks refusalToReplace(). If `path` may not be written, says why, and whether --force would change
    /// that.
    bool mayWrite(const QString& path, const Replacement& replacement = {}) const;

    void print(const Answer& answer) const;
    /// A bar on standard error, if that is a terminal.
    static void showProgress(qsizetype done, qsizetype total);
    static void clearProgress();
    /// An option that is given in seconds. A bad value ends the program.
    std::chrono::milliseconds seconds(const QString& option, std::chrono::milliseconds fallback) const;
    /// Each time that such an option is given.
    std::vector<std::chrono::milliseconds> allSeconds(const QString& option) const;

    /// --opening, or nothing. A name that is no protocol ends the program.
    std::optional<Protocol> protocol() const;

    /// Answers the position given as operands, or else each line of standard input.
    /// A bad line gives an error in its place, and the rest go on.
    ExitStatus answerPositions(const std::function<Answer(const Position&)>& answer) const;
    /// Declares the operand that answerPositions() reads, then parses.
    void parseWithPositions(const QStringList& arguments);
    /// Declares an operand of moves that may be left out, then parses.
    void parseWithPosition(const QStringList& arguments,
                           const QString& help = tr("Moves such as h8i9j9. Without it, the empty board."));

private:
    bool answerText(const QString& text, const QString& place,
                    const std::function<Answer(const Position&)>& answer) const;
};

} // namespace wuzi
