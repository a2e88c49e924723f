#pragma once

#include "core/rules/variant.h"

#include <QCommandLineParser>
#include <QCoreApplication>

namespace wuzi {

enum class ExitStatus { Success = 0, BadInput = 1, BadCommandLine = 2 };

/// Writes a notice or an error to standard error, as one printable line.
void printNotice(const QString& message);

/// `status`, unless something that was printed has been lost: then it says why, and gives BadInput.
ExitStatus checkOutput(ExitStatus status);

/// Gives Qt the names that settings are stored under, and the version.
void nameApplication();

/// The value of --lang, or an empty string. It is needed before the command line is built, to word its help.
QString languageOption(const QStringList& arguments);

/// The options that all programs share: --help, --version, --rule, --size and --lang.
/// A bad command line is reported on standard error and ends the program with status 2.
class CommandLine : public QCommandLineParser {
    Q_DECLARE_TR_FUNCTIONS(wuzi::CommandLine)

public:
    explicit CommandLine(const QString& description);

    /// Call after adding options. Returns only if the program should go on.
    void parseOrExit(const QStringList& arguments, qsizetype minOperands, qsizetype maxOperands);
    [[noreturn]] static void fail(const QString& message);

    /// --rule and --size, or the defaults.
    Variant variant() const;
    /// Lets variant() be one that no new game may use, such as Renju on 6×6.
    void allowAnyBoard(bool isAllowed = true) { m_allowsAnyBoard = isAllowed; }
    int integer(const QString& option, int min, int max, int fallback) const;
    /// For a program that reads a record.
    static QCommandLineOption encodingOption();
    /// --encoding, or nothing. An unknown one ends the program.
    QByteArray encoding() const;

private:
    bool m_allowsAnyBoard = false;
};

} // namespace wuzi
