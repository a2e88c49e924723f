#pragma once

#include "ui/analyse/analyse_feature.h"

class QTabBar;

namespace wuzi {

class Segments;

/// The row above the board: a tab for each open document, and the switch between Record and Browse.
class TabStrip : public AnalyseFeature {
    Q_OBJECT

public:
    TabStrip(BoardPlace& owner, Tabs& tabs);

    QWidget* row() const { return m_row; }
    /// Before the switch.
    void addButton(QWidget* button);

private:
    void updateTexts() override;
    void bindCommands();
    void close(int index);
    void setBrowsing(bool isBrowsing);
    void showTabs();

    QWidget* m_row;
    QTabBar* m_bar;
    Segments* m_switch;
    NoticeHandle m_refusal{messages()};
};

} // namespace wuzi
