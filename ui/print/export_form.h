#pragma once

#include "ui/print/sheet_recipe.h"

#include <QWidget>

class QCheckBox;
class QFormLayout;
class QPushButton;

namespace wuzi {

/// The controls of an ExportChoice. It shows those that concern the kind in hand.
class ExportForm : public QWidget {
    Q_OBJECT

public:
    /// `lastMove` is the number of the last move on the diagram.
    ExportForm(ExportChoice choice, int lastMove, bool hasReview, qsizetype gameCount, QWidget* parent);

    const ExportChoice& choice() const { return m_choice; }
    void setKind(ExportChoice::Kind kind);

signals:
    void changed();

private:
    using Condition = std::function<bool()>;

    void addProblemRows();
    void addDiagramRows(int lastMove, bool hasReview);
    void addRow(const QString& label, QWidget* field, const Condition& isShown);
    void addList(const QString& label, const QStringList& names, int current,
                 const std::function<void(int)>& take, const Condition& isShown);
    QCheckBox* addSwitch(const QString& text, bool& value, const Condition& isShown);
    void addText(const QString& label, QString& value, const Condition& isShown);
    void chooseFile();
    void follow();

    ExportChoice m_choice;
    QFormLayout* m_form;
    QPushButton* m_file = nullptr;
    /// By row.
    std::vector<Condition> m_conditions;
};

} // namespace wuzi
