#pragma once

#include "ui/analyse/analyse_feature.h"

namespace wuzi {

/// Edits of the record: its branches, its marks and its orientation.
class EditActions : public AnalyseFeature {
    Q_OBJECT

public:
    EditActions(BoardPlace& owner, Tabs& tabs);

protected:
    /// Opens the menu of marks for a right click or the Menu key on the board.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void bindBranchCommands();
    void leaveOwnGameAlone();
    void askForLabel();
};

} // namespace wuzi
