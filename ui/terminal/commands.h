#pragma once

#include "core/game/adviser.h"
#include "core/game/commentary.h"

namespace wuzi {

/// What can be typed in the terminal, on the full screen and in plain lines alike: a point, or a word.
class Commands : public QObject {
    Q_OBJECT

public:
    /// Far above any point or word.
    static constexpr qsizetype maxLength = 200;

    Commands(GameModel& model, Table& table);

    const GameModel& model() const { return m_model; }
    const Table& table() const { return m_table; }
    QString situation() const { return m_commentary.situation(); }
    QString lastEvent() const { return m_commentary.lastEvent(); }
    QString prompt() const { return m_commentary.prompt(); }
    /// These two are empty where there is no choice to make, and no clock.
    QString choices() const;
    QString clocks() const;
    /// Whether a computer's move or a hint is on its way.
    bool isBusy() const;
    static QString help();

    void run(const QString& line);

signals:
    /// The game changed, and this describes it.
    void remark(const QString& text);
    /// The game did not change: a refusal, help or a hint.
    void reply(const QString& text);
    void hinted(wuzi::Point point);
    void quitRequested();

private:
    bool runWord(const QString& word);
    bool runChoice(const QString& word);
    bool runRowAndColumn(const QString& text);
    void togglePause();
    void runIf(bool isPossible, const QString& otherwise, void (Table::*command)());
    void startAgain();
    void hint();

    GameModel& m_model;
    Table& m_table;
    Commentary m_commentary;
    Adviser m_adviser;
};

} // namespace wuzi
