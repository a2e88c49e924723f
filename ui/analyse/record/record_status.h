#pragma once

#include "core/play/commentary.h"
#include "ui/analyse/analyse_place.h"

namespace wuzi {

/// Keeps the player cards, the result banner and the commentary up to date with the record.
class RecordStatus : public AnalyseFeature {
    Q_OBJECT

public:
    explicit RecordStatus(AnalysePlace& owner);

private:
    void updateTexts() override;
    void showPlayersAndResult();

    Commentary m_commentary;
};

} // namespace wuzi
