#pragma once

#include "core/gomocup/analysis_display.h"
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
        /// Pondering goes on through it.
        bool onlyReads = false;
    };
    /// The lines between a command such as BOARD and its DONE.
    struct List {
        /// Whether a row names its stone's owner. Managers differ on that for SWAP2BOARD.
        enum class Kind : std::uint8_t { Owned, MaybeOwned, Points };
        struct Row {
            Move move;
            bool isOwn;
        };
        using Use = std::function<void(const List&)>;

        Kind kind = Kind::Points;
        Use use{};
        std::vector<Row> rows{};
        bool hasFailed = false;
    };
    struct Swap2Choice {
        /// For White.
        SearchReport report{};
        bool takesBlack = false;
        /// Two stones, already on the board, that leave the choice to the opponent.
        std::vector<Move> added{};
    };

    static const QHash<QString, Command>& commands();

    void about(const QString& argument);
    void start(const QString& argument);
    void restart(const QString& argument);
    void info(const QString& argument);
    void begin(const QString& argument);
    void turn(const QString& argument);
    void takeBack(const QString& argument);
    void boardThenMove(const QString& argument);
    void board(const QString& argument);
    void block(const QString& argument);
    void showInfo(const QString& argument);
    void showFouls(const QString& argument);
    void clearHash(const QString& argument);
    void bestMoves(const QString& argument);
    void defences(const QString& argument);
    void resetBlocks(const QString& argument);

    // These are in brain_openings.cpp.
    void swap2Board(const QString& argument);
    void yixinSwap2Opening(const QString& argument);
    void yixinSwap2FirstChoice(const QString& argument);
    void yixinSwap2SecondChoice(const QString& argument);
    void soosorvStep(const QString& argument);
    void balance(const QString& argument);
    /// Answers ERROR, and changes nothing, unless the number of stones is one of `counts`.
    bool placeOpening(const List& list, std::initializer_list<int> counts, const QString& refusal);
    std::vector<Move> openSwap2();
    Swap2Choice chooseInSwap2();
    void answerSwap2(const List& list);
    void yixinSwap2Step(int stones);
    void announceSwap2Stones(const std::vector<Move>& stones);
    void announceSwap2Choice();
    std::vector<Move> playBalancingStones(int stones, int target);

    void passOver(const QString& word);
    void openList(List::Kind kind, List::Use use);
    void addRow(const QString& text);
    void closeList();
    void setUp(const std::vector<List::Row>& rows);
    void newGame(int size);
    void forgetLastGame();
    void resetSearch();
    void think(int lineCount);
    SearchReport runSearch(int lineCount, const SearchLimits& limits);
    void playBest(const SearchReport& report);
    void ponder();
    void endTurn(const QString& answer) { endTurn(QStringList{answer}); }
    void endTurn(const QStringList& answer);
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
    AnalysisDisplay m_display;
    /// In capitals: the command being answered, and the one before it.
    QString m_command;
    QString m_lastCommand;
    /// The last command was a START that is no new game if a board follows it.
    bool m_mayGoOn = false;
    /// The last command may be followed by rows or text that are of no use here.
    bool m_isPassingOver = false;
    std::optional<Search> m_search;
    std::size_t m_tableBytes = 0;
};

} // namespace wuzi::gomocup
