#pragma once

#include "core/play/commentary.h"
#include "ui/analyse/analyse_feature.h"

namespace wuzi {

class VariationView;

/// Keeps the player cards, the result banner, the note on an assumed rule and the commentary up to date with
/// the record.
class RecordStatus : public AnalyseFeature {
    Q_OBJECT

public:
    RecordStatus(BoardPlace& owner, Tabs& tabs, VariationView& variations);

private:
    void updateTexts() override;
    void showPlayersAndResult();
    void showRule();
    void stateRule(Rule rule);

    VariationView& m_variations;
    Commentary m_commentary;
    /// Made when a rule is first assumed.
    QPushButton* m_assumedRule = nullptr;
};

} // namespace wuzi
