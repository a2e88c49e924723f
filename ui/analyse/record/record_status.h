#pragma once

#include "core/play/commentary.h"
#include "ui/analyse/analyse_feature.h"

namespace wuzi {

class VariationView;

/// Keeps the player cards, the result banner and the commentary up to date with the record.
class RecordStatus : public AnalyseFeature {
    Q_OBJECT

public:
    RecordStatus(BoardPlace& owner, Tabs& tabs, VariationView& variations);

private:
    void updateTexts() override;
    void showPlayersAndResult();

    VariationView& m_variations;
    Commentary m_commentary;
};

} // namespace wuzi
