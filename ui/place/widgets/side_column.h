#pragma once

#include "ui/place/widgets/player_card.h"
#include "ui/place/widgets/result_banner.h"

#include <QScrollArea>
#include <QSet>
#include <QTabWidget>

namespace wuzi {

/// The column beside the board: the players, the panel for the task in hand, cards that come and go, and
/// buttons.
class SideColumn : public QScrollArea {
    Q_OBJECT

public:
    enum class Row {
        Steps, ///< Below the panels.
        Wide,  ///< A row of its own, near the bottom.
        Bottom ///< The last row, shared with others.
    };

    explicit SideColumn(QWidget* parent);

    PlayerCard& card(Stone colour) { return colour == Stone::Black ? *m_black : *m_white; }
    /// That player's card goes below the panels, and the other's above.
    void setNearColour(Stone colour);
    /// In one row at the top: always, or only while the column lies under the board.
    void setPlayersSideBySide(bool isAlways);
    void setUnderBoard(bool isUnder);

    ResultBanner& banner() const { return *m_banner; }
    /// An empty `result` hides the banner. A `headline` goes above it.
    void setResult(const QString& result, const QString& details, const QString& headline = {});
    /// The banner stays away while `panel`, which may be null, is in front.
    void keepResultBehind(QWidget* panel);

    /// While `panel` is in front, the players, the result and the last row of buttons make way for it.
    void giveAllRoomTo(QWidget* panel, bool takesIt);
    /// Without a list of moves, the steps through it go too, and the panels need little room.
    void setListing(bool isListing);

    /// Buttons of Row::Steps go there instead. Call it before any is added.
    void divertSteps(QBoxLayout* row) { delete std::exchange(m_steps, row); }
    void addToRow(Row row, QWidget* button);
    /// Something that concerns the turn.
    void addCard(QWidget* card);

    /// Adds `panel`, or renames it. Tabs appear only while there are several panels.
    void showPanel(QWidget* panel, const QString& title);
    void raisePanel(QWidget* panel);
    void hidePanel(QWidget* panel);
    /// After a panel has gained controls.
    void putTabsInOrder();
    bool isInFront(const QWidget* panel) const { return panel && m_panels->currentWidget() == panel; }
    bool hasSeveralPanels() const { return m_panels->count() > 1; }

signals:
    void panelRaised();
    /// Also if it is in front already.
    void tabClicked(QWidget* panel);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void shareWidth();
    void placePlayers();
    void showBanner();

    /// First, since events arrive while the other members are being made.
    bool m_isUnderBoard = false;
    QBoxLayout* m_column;
    PlayerCard* m_black;
    PlayerCard* m_white;
    ResultBanner* m_banner;
    QTabWidget* m_panels;
    QWidget* m_topRow;
    QWidget* m_lastRow;
    QBoxLayout* m_farPlayer;
    QBoxLayout* m_nearPlayer;
    QBoxLayout* m_middle;
    QBoxLayout* m_cards;
    QBoxLayout* m_steps;
    QBoxLayout* m_wideButtons;
    QBoxLayout* m_bottomButtons;
    QWidget* m_coversResult = nullptr;
    QSet<const QWidget*> m_takeAllRoom;
    Stone m_nearColour = Stone::Black;
    bool m_isAlwaysSideBySide = false;
};

} // namespace wuzi
