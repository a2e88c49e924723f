#pragma once

#include "core/gomocup/brain_settings.h"

#include <QHash>

#include <stop_token>

namespace wuzi::gomocup {

/// The engine's end of the Gomocup protocol, with the Yixin commands. It takes one line at a time, and
/// returns when it has answered. The protocol is not translated.
class Brain {
public:
    using Clock = std::chrono::steady_clock;
    /// Takes one line, without its end. It may be called on a searching thread, but never twice at once.
    using Output = std::function<void(const QString&)>;

    /// No command comes near it, except INFO folder.
    static constexpr qsizetype maxLineLength = 8192;

    struct Input {
        QString line;
        /// The clock of a move runs from here.
        Clock::time_point received = Clock::now();
        /// Makes a search that the line starts move now.
        std::stop_token stop{};
    };

    Brain(Output output, std::uint64_t seed, SearchParts parts = {});

    void handle(const Input& input);

private:
    struct Command {
        void (Brain::*run)(const QString& argument);
        bool needsBoard = true;
    };
    /// The lines between a command such as BOARD and its DONE.
    struct List {
        enum class Kind : std::uint8_t { BoardThenMove, Board, Swap2, Block, Unblock };
        struct Row {
            Move move;
            bool isOwn;
        };

        Kind kind;
        std::vector<Row> rows{};
        bool hasFailed = false;
    };

    static const QHash<QString, Command>& commands();

    void about(const QString& argument);
    void start(const QString& argument);
    void restart(const QString& argument);
    void info(const QString& argument);
    void begin(const QString& argument);
    void turn(const QString& argument);
    void takeBack(const QString& argument);
    template <List::Kind Kind>
    void openList(const QString& argument);
    void showInfo(const QString& argument);
    void showFouls(const QString& argument);
    void clearHash(const QString& argument);
    void bestMoves(const QString& argument);
    void resetBlocks(const QString& argument);

    void addRow(const QString& text);
    void closeList();
    void setUp(const std::vector<List::Row>& rows);
    void newGame(int size);
    void answerSwap2(const std::vector<List::Row>& rows);
    void think(int lineCount) { playBest(runSearch(lineCount)); }
    SearchReport runSearch(int lineCount);
    void playBest(const SearchReport& report);
    void endTurn(const QString& answer);
    std::chrono::milliseconds timeOnClock() const;
    void describe(const SearchReport& report) const;
    Search& search();
    /// Answers ERROR if `text` is not a move on this board.
    std::optional<Move> readMove(const QString& text) const;
    void fail(const QString& reason) const { m_output("ERROR " + reason); }
    int size() const { return m_position->board().size(); }

    Output m_output;
    std::uint64_t m_seed;
    SearchParts m_parts;
    BrainSettings m_settings;
    Input m_input;
    Clock::time_point m_lastMoveTime;
    /// Empty before START.
    std::optional<Position> m_position;
    std::optional<List> m_list;
    std::vector<Point> m_blocked;
    bool m_showsProgress = false;
    std::optional<Search> m_search;
    std::size_t m_tableBytes = 0;
};

} // namespace wuzi::gomocup
