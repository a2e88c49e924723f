#pragma once

#include "ui/analyse/analyse_feature.h"

namespace wuzi {

class SetUpPanel;

/// Sets up a position, stone by stone, as the start of an untitled record.
class SetUp : public AnalyseFeature {
    Q_OBJECT

public:
    SetUp(BoardPlace& owner, Tabs& tabs);

    void start(const Position& position);

private:
    void updateTexts() override;
    QString setUpAdvice() const;
    void showSetUpPanel(Stone toPlace);
    void endSetUp();
    void placeStone(Point point);
    void setUp(const Position& position);

    /// Null unless a position is being set up.
    SetUpPanel* m_panel = nullptr;
    /// Brings back what the set-up took the place of, if anything.
    std::function<void()> m_goBack;
};

} // namespace wuzi
