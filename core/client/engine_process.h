#pragma once

#include "core/client/process_family.h"
#include "core/support/line_splitter.h"

#include <QProcess>

#include <chrono>
#include <functional>

namespace wuzi {

/// Another program, spoken to in lines. It is started with no shell, in its own folder, and neither it nor
/// anything that it starts outlives this one, except a daemon with a session of its own.
class EngineProcess : public QProcess {
    Q_OBJECT

public:
    static constexpr qsizetype maxLineLength = 4096;
    /// Between two lines sent to it. Two minutes of analysis print about a hundredth of this.
    static constexpr qsizetype maxOutput = qsizetype{4} << 20;

    /// How long a program may go on after END without writing to a file. Some save a large database then.
    static constexpr std::chrono::seconds grace{5};
    /// For a program that has already missed a deadline, and may hang.
    static constexpr std::chrono::seconds shortGrace{1};

    explicit EngineProcess(const QString& path);
    /// Blocks while the program ends.
    ~EngineProcess() override;
    /// Asks every engine to end, and blocks until all have. The application's destructor does as much.
    static void endAll();

    /// Starts the program and calls `then`, as soon as no earlier run of it is still ending. That one may be
    /// rewriting a file which this one reads.
    void startInTurn(const std::function<void()>& then);
    void send(const QString& line);
    /// Takes whatever has been written by now, without waiting.
    void drain();
    /// Asks the program to end, kills it once it has written nothing for `quiet`, and deletes this object. No
    /// signal follows.
    void retire(std::chrono::milliseconds quiet = grace);

signals:
    /// Printable, and cut to maxLineLength.
    void heard(const QString& line);
    void failed(const QString& reason);

private:
    static QList<EngineProcess*> all();
    void readLines();
    void askToEnd(std::chrono::milliseconds quiet);
    /// Takes one look at a program that was asked to end, and kills it if its time is up.
    bool deservesMoreTime();

    LineSplitter m_lines{maxLineLength};
    qsizetype m_output = 0;
    ProcessFamily m_family{*this};
    bool m_isRetired = false;
    /// All the bytes that have come through the pipe, and the most that are known to have gone elsewhere.
    qint64 m_heardBytes = 0;
    qint64 m_filedBytes = 0;
    /// Counted in looks, and not by a clock: the program gets END only while this one attends to it.
    std::chrono::milliseconds m_timeEnding{};
    std::chrono::milliseconds m_lastWrite{};
    std::chrono::milliseconds m_grace{};
};

} // namespace wuzi
