#pragma once

#include "core/play/commentary.h"
#include "ui/analyse/analyse_feature.h"

namespace wuzi {

class TabStrip;

/// Keeps the player cards, the result banner, the note on an assumed rule and the commentary up to date with
/// the record.
class RecordStatus : public AnalyseFeature {
    Q_OBJECT

public:
    RecordStatus(BoardPlace& owner, Tabs& tabs, TabStrip& strip);

private:
    void updateTexts() override;
    void showPlayersAndResult();
    void showRule();
    void stateRule(Rule rule);

    TabStrip& m_strip;
    Commentary m_commentary;
    /// Made when a rule is first assumed.
    QPushButton* m_assumedRule = nullptr;
};

} // namespace wuzi
