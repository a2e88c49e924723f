#pragma once

#include "ui/place/widgets/player_card.h"
#include "ui/place/widgets/result_banner.h"

class QBoxLayout;
class QPushButton;
class QTabWidget;

namespace wuzi {

/// The column beside the board: the players, the result, the panel for the task in hand, and a few buttons.
class SideColumn : public QWidget {
    Q_OBJECT

public:
    enum class Row {
        Banner, ///< Seen only with a result.
        Wide,   ///< A row of its own, near the bottom.
        Bottom  ///< The last row, shared with others.
    };

    explicit SideColumn(QWidget* parent);

    PlayerCard& card(Stone colour) { return colour == Stone::Black ? *m_black : *m_white; }

    /// An empty `result` hides the banner.
    void setResult(const QString& result, const QString& details);
    /// The banner stays away while `panel`, which may be null, is in front.
    void keepResultBehind(QWidget* panel);

    /// A button that triggers `action`, and follows its text and whether it is enabled.
    QPushButton* addButton(Row row, QAction* action);

    /// Something that concerns the turn, right below the players.
    void addCard(QWidget* card);

    /// Adds `panel`, or renames it. Tabs appear only while there are several panels.
    void showPanel(QWidget* panel, const QString& title);
    void raisePanel(QWidget* panel);
    void hidePanel(QWidget* panel);

    /// The width that the square board leaves over. The column takes some of it, but only while it is roomy.
    void setSpareWidth(int width);
    void setRoomy(bool isRoomy);

signals:
    /// Just before a button's action is triggered.
    void buttonPressed();

private:
    void fitWidth();
    void showBanner();
    void placeInTabOrder(QWidget* container);

    PlayerCard* m_black;
    PlayerCard* m_white;
    ResultBanner* m_banner;
    QTabWidget* m_panels;
    QBoxLayout* m_wideButtons;
    QBoxLayout* m_bottomButtons;
    QWidget* m_coversResult = nullptr;
    int m_spareWidth = 0;
    bool m_isRoomy = false;
};

} // namespace wuzi
