#pragma once

#include "core/play/thinker.h"
#include "core/study/defences.h"
#include "core/study/forced_wins.h"
#include "ui/analyse/analyse_place.h"
#include "ui/analyse/line_preview.h"

class QLabel;

namespace wuzi {

/// Questions for the solver about the position on the board. An answer stays until the position changes.
class SolverTools : public AnalyseFeature {
    Q_OBJECT

public:
    SolverTools(AnalysePlace& owner, LinePreview& preview);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Reply {
        QString sentence;
        std::vector<OfferedLine> lines{};
        BoardMarks marks{};
    };

    void updateTexts() override;
    void dismiss();
    void findWin(WinBy means);
    void addProof();
    void showThreat();
    void showDefences();
    void startWork(const QString& text);
    Reply winReply(const ForcedWin& win) const;
    Reply threatReply(const ForcedWin& threat) const;
    Reply defencesReply(const Defences& tried) const;
    void finish(std::function<Reply()> word);
    void showReply(std::function<Reply()> word);

    LinePreview& m_preview;
    Position m_asked;
    JobHandle m_job{messages()};
    /// Words the answer that is shown, in the present language.
    std::function<Reply()> m_word;
    QWidget* m_panel = nullptr;
    QLabel* m_sentence = nullptr;
    LineList* m_lines = nullptr;
    Thinker m_thinker{0};
};

} // namespace wuzi
