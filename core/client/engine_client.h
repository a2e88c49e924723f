#pragma once

#include "core/client/engine_options.h"
#include "core/rules/position.h"
#include "core/text/time_control.h"

#include <QPointer>
#include <QTimer>

#include <memory>

namespace wuzi {

class EngineProcess;

struct EngineAllowances {
    /// To start, and to get ready for a game. It is not on any clock.
    std::chrono::milliseconds startUp{10'000};
    /// How late a move may be.
    std::chrono::milliseconds tolerance{1000};
    /// In bytes.
    qint64 memory = qint64{128} << 20;
    /// Unless it is given, the engine is not told.
    std::optional<int> threads{};
    /// Has Rapfi print its win rates, whose scale depends on its model.
    bool asksForChances = false;
};

/// The manager's end of the Gomocup protocol. Engines are tested against Piskvork and Gomocup's referee, so
/// it sends what they send. The program is started when it is first needed, and again after any failure.
class EngineClient : public QObject {
    Q_OBJECT

public:
    /// Yixin-Board's way of asking, for analysis. An engine that does not know it gives no answer.
    struct Listing {
        int lineCount = 1;
        std::vector<Point> excluded{};
    };
    struct Question {
        Position position{};
        /// For their order, on which engines depend.
        std::vector<Move> moves{};
        TurnTime time{};
        std::optional<Listing> listing{};
        /// Its values will be believed, so an engine that might misread the position has to refuse it.
        bool isForAnalysis = false;
    };

    EngineClient(QString path, EngineAllowances allowances, EngineOptions options = {});
    ~EngineClient() override;

    /// Replaces any earlier question. One of answered() and failed() follows.
    void ask(const Question& question);
    /// Asks for a move now. Not every engine knows how.
    void hurry();
    void cancel();
    /// What the engine calls itself; empty if it has not said.
    QString name() const { return m_name; }

    /// Silences it, and deletes it once it cannot be in the middle of one of its own signals.
    static void retire(std::unique_ptr<EngineClient> client);

signals:
    /// At each start of a program that answers ABOUT; empty if it names no version.
    void versionHeard(const QString& version);
    void beganThinking();
    /// Each line that it prints before its move.
    void thought(const QString& line);
    /// The move is on the board, but may break the rules.
    void answered(wuzi::Move move);
    /// `ending` is Time or Forfeit.
    void failed(wuzi::Ending ending, const QString& reason);
    /// The wire, both ways. A flood is left out.
    void logged(const QString& line, bool isSent);

private:
    enum class State : std::uint8_t {
        Off,
        Starting,
        Restarting,
        Preparing,
        Idle,
        Thinking,
        Stopping,
        Settling
    };

    void proceed();
    void launch();
    void clearBoard();
    void prepare();
    void becomeIdle();
    void giveUpRestart();
    void relaunch();
    void sendQuestion();
    std::chrono::milliseconds timeAllowed() const;
    void sendInfo(const EngineOptions::Info& info);
    void sendStones(const QString& command);
    void sendListing();
    void hear(const QString& line);
    void hearStart(const QString& line);
    void hearRestart(const QString& line);
    void hearMove(const QString& line);
    void meetDeadline();
    void fail(Ending ending, const QString& reason);
    void shutDown();
    void send(const QString& line);
    void await(State state, std::chrono::milliseconds time);

    QString m_path;
    EngineAllowances m_allowances;
    EngineOptions m_options;
    QPointer<EngineProcess> m_process;
    State m_state = State::Off;
    std::optional<Question> m_question;
    /// What the running program was started for.
    Variant m_variant;
    /// What the engine has on its board; empty if that is not known.
    std::optional<Position> m_known;
    QString m_name;
    QString m_lastWords;
    /// The error that it gave in place of OK.
    QString m_refusal;
    bool m_knowsRestart = true;
    bool m_hasBlocks = false;
    /// Among the rows of the present question.
    bool m_hasSentPass = false;
    int m_linesLogged = 0;
    QTimer m_deadline;
};

} // namespace wuzi
