#include "ui/terms/term_list.h"

#include "core/base/tr.h"
#include "ui/widgets/parts.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QTabBar>
#include <QTableView>

namespace warpdesk {
namespace {

QStringList cellsOf(const QAbstractItemModel& model)
{
    constexpr int mostRows = 200;
    QStringList texts;
    for (int row = 0; row < std::min(model.rowCount(), mostRows); ++row)
        for (int column = 0; column < model.columnCount(); ++column)
            texts << model.headerData(column, Qt::Horizontal).toString() << model.index(row, column).data().toString();
    return texts;
}

QString visibleText(const QWidget& window)
{
    QStringList texts;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible())
            continue;
        texts << widget->property("text").toString() << widget->property("currentText").toString();
        if (const auto* tabs = qobject_cast<const QTabBar*>(widget))
            for (int index = 0; index < tabs->count(); ++index)
                texts << tabs->tabText(index);
        if (const auto* table = qobject_cast<const QTableView*>(widget); table != nullptr && table->model() != nullptr)
            texts << cellsOf(*table->model());
    }
    return texts.join('\n');
}

} // namespace

QLayout* termList(const QList<Term>& terms)
{
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(5);
    grid->setColumnStretch(1, 1);
    for (int line = 0; line < terms.size(); ++line) {
        QLabel* name = label(terms[line].name);
        name->setMinimumWidth(10 * name->fontMetrics().height());
        grid->addWidget(name, line, 0, Qt::AlignTop);
        grid->addWidget(paragraph(terms[line].meaning, Text::Muted), line, 1);
    }
    return grid;
}

void showTermsOf(QWidget& window)
{
    const QList<Term> shown = termsIn(visibleText(window));
    QList<Term> others = allTerms();
    others.removeIf([&](const Term& term) { return shown.contains(term); });
    QBoxLayout* lists = column({}, 10);
    for (const auto& [title, terms] : {std::pair(Tr::tr("On this page"), shown), {Tr::tr("Other terms"), others}}) {
        if (!terms.isEmpty()) {
            lists->addWidget(label(title, Text::Heading));
            lists->addLayout(termList(terms));
        }
    }

    auto* dialog = named(new QDialog(&window), "glossary", Tr::tr("Terms"));
    dialog->setWindowTitle(Tr::tr("Terms"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QLabel* hint = label(Tr::tr("Pointing at a term anywhere explains it too."), Text::Muted);
    dialog->setLayout(column({scrollingCard(lists), row({hint, buttons})}, 12));
    dialog->layout()->setContentsMargins(pageMargin, pageMargin, pageMargin, pageMargin);
    dialog->resize(50 * dialog->fontMetrics().height(), 35 * dialog->fontMetrics().height());
    dialog->open();
}

} // namespace warpdesk
