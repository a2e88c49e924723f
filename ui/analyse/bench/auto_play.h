#pragma once

#include "ui/analyse/analyse_feature.h"

#include <QTimer>

namespace wuzi {

class Workbench;

/// Steps through the line by itself, at the pace that the user has chosen. Anything else that moves in the
/// record stops it.
class AutoPlay : public AnalyseFeature {
    Q_OBJECT

public:
    AutoPlay(BoardPlace& owner, Tabs& tabs, Workbench& bench);

private:
    void updateTexts() override;
    std::chrono::milliseconds pace() const;
    void setRunning(bool isRunning);
    void step();

    QPushButton* m_button;
    QPushButton* m_paceButton;
    bool m_isStepping = false;
    QTimer m_timer;
};

} // namespace wuzi
