#pragma once

#include "core/study/defences.h"
#include "core/study/forced_wins.h"
#include "core/support/task.h"
#include "ui/analyse/analyse_feature.h"
#include "ui/analyse/lines/line_preview.h"

class QLabel;

namespace wuzi {

class Overlay;
class Workbench;

/// Questions for the solver about the position on the board. An answer stays until the position changes.
class SolverTools : public AnalyseFeature {
    Q_OBJECT

public:
    SolverTools(BoardPlace& owner, Tabs& tabs, Workbench& bench, Overlay& overlay, LinePreview& preview);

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
    void prove();
    void buildProof(const Solution& solution);
    void addProof();
    void showThreat();
    void showDefences();
    void showDefencesSoFar(const Defences& tried);
    template <typename Work, typename Done>
    void ask(const QString& text, const Work& work, const Done& done);
    Reply provenReply(const Solution& solution, int plies, const std::vector<Move>& line,
                      const QString& remark) const;
    Reply winReply(const ForcedWin& win) const;
    Reply threatReply(const ForcedWin& threat) const;
    Reply defencesReply(const Defences& tried) const;
    void finish(std::function<Reply()> word);
    void sayReply();
    void showReply(std::function<Reply()> word);

    Workbench& m_bench;
    Overlay& m_overlay;
    LinePreview& m_preview;
    Position m_asked;
    /// Words the answer that is shown, in the present language.
    std::function<Reply()> m_word;
    QWidget* m_panel = nullptr;
    QLabel* m_sentence = nullptr;
    LineList* m_lines = nullptr;
    QPushButton* m_addButton = nullptr;
    /// Of the position that was asked about, until it is added to the record.
    std::optional<GameRecord> m_proof;
    /// The answer then says so, which the next change of the record may make untrue.
    bool m_isProofAdded = false;
    /// Each question gives the step that shows its answer.
    Task<std::function<void()>> m_solving;
};

} // namespace wuzi
