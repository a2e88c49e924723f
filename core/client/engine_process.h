#pragma once

#include "core/client/process_family.h"
#include "core/support/line_splitter.h"

#include <QProcess>

namespace wuzi {

/// Another program, spoken to in lines. It is started with no shell, in its own folder, and neither it nor
/// anything that it starts outlives this one, except a daemon with a session of its own.
class EngineProcess : public QProcess {
    Q_OBJECT

public:
    static constexpr qsizetype maxLineLength = 4096;
    /// Between two lines sent to it. Two minutes of analysis print about a hundredth of this.
    static constexpr qsizetype maxOutput = qsizetype{4} << 20;

    explicit EngineProcess(const QString& path);
    ~EngineProcess() override;

    void send(const QString& line);
    /// Takes whatever has been written by now, without waiting.
    void drain();
    /// Asks it to end, makes sure of that shortly after, and deletes this object. No signal follows.
    void retire();

signals:
    /// Printable, and cut to maxLineLength.
    void heard(const QString& line);
    void failed(const QString& reason);

private:
    void readLines();

    LineSplitter m_lines{maxLineLength};
    qsizetype m_output = 0;
    ProcessFamily m_family{*this};
    bool m_isRetired = false;
};

} // namespace wuzi
