#pragma once

#include "core/game/game_plan.h"
#include "core/workspace/workspace.h"
#include "ui/kit/widget_style.h"
#include "ui/play/widgets/friend_choices.h"

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;

namespace wuzi {

class MoreOptions;
class OpponentPicker;
class TermsPicker;

/// The choices of a new game. Every control edits one plan, and is then set from it. Enter starts the game.
class NewGamePanel : public QWidget {
    Q_OBJECT

public:
    enum class Opponent : std::uint8_t { Computer, SecondPlayer, Friend };
    enum class Purpose : std::uint8_t { AnyGame, FromPosition, Hosting, Lesson };

    /// The people, the engines and the thinking time come from `settings`.
    NewGamePanel(GamePlan plan, Purpose purpose, Workspace& workspace, QWidget* parent);

    void chooseOpponent(Opponent opponent);
    Opponent opponent() const;
    const GamePlan& plan() const { return m_plan; }
    /// For a game with a friend.
    net::Ticket ticket() const;

signals:
    void accepted();
    void cancelled();
    void joinWanted();

protected:
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Card* addCard(const QString& title);
    Segments* addSegments(QBoxLayout& column, const QString& name, const QStringList& texts,
                          const std::function<void(int)>& choose);
    void addOpponents();
    void addLevels();
    void addNames();
    void addFriend();
    void addColours();
    void addTerms();
    void addAssistance();
    void addMoreOptions();
    void addButtons();
    bool isInviting() const { return m_purpose == Purpose::Hosting || m_purpose == Purpose::Lesson; }
    void seatLastPair();
    void chooseComputer(const PlayerChoice& computer);
    void scrollDownTo(QWidget* field);
    void showPlan();
    void showPlayers();
    void showAssistance();
    void accept();

    GamePlan m_plan;
    Purpose m_purpose;
    QSettings& m_settings;
    const People& m_people;
    QBoxLayout* m_column = nullptr;
    Segments* m_opponents = nullptr;
    OpponentPicker* m_levels = nullptr;
    QComboBox* m_blackName = nullptr;
    QComboBox* m_whiteName = nullptr;
    FriendChoices* m_friend = nullptr;
    Segments* m_colours = nullptr;
    TermsPicker* m_terms = nullptr;
    QCheckBox* m_warnsMe = nullptr;
    Segments* m_helped = nullptr;
    Segments* m_stones = nullptr;
    QCheckBox* m_warns = nullptr;
    QPushButton* m_unfold = nullptr;
    MoreOptions* m_more = nullptr;
    QDoubleSpinBox* m_seconds = nullptr;
    QPushButton* m_start = nullptr;
    bool m_isUnfolded = false;
};

} // namespace wuzi
