#include "ui/profile/options_dialog.h"

#include "core/base/command.h"
#include "core/profile/libraries.h"
#include "ui/widgets/parts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace warpdesk {

OptionsDialog::OptionsDialog(Workspace& workspace, Subject subject, QWidget* parent)
    : ProfileDialog(workspace, subject, parent)
{
    setWindowTitle(tr("Build options"));
    auto* standard = comboBox();
    standard->addItems({tr("C++17"), tr("C++20")});
    standard->setCurrentIndex(static_cast<int>(draft().standard));
    auto* fastMath = new QCheckBox;
    fastMath->setChecked(draft().fastMath);
    auto* relocatable = new QCheckBox;
    relocatable->setChecked(draft().relocatableDeviceCode);
    auto* registers = new QSpinBox;
    registers->setRange(smallestRegisterCap - 1, largestRegisterCap);
    registers->setSpecialValueText(tr("None"));
    registers->setValue(draft().registerCap.value_or(registers->minimum()));
    auto* runtime = comboBox();
    runtime->addItems({tr("Static"), tr("Shared")});
    runtime->setCurrentIndex(static_cast<int>(draft().runtime));
    auto* extra = new QLineEdit(joinForShell(draft().extraFlags, Shell::Posix));
    extra->setPlaceholderText(tr("For example: %1").arg(draft().isEmulated() ? "-DNDEBUG" : "-Xptxas -v"));

    auto* grid = new QGridLayout;
    grid->setSpacing(12);
    grid->setColumnStretch(2, 1);
    const auto addRow = [grid](const char* id, const QString& title, QWidget* control, const QString& explanation) {
        const int line = grid->rowCount();
        grid->addWidget(label(title), line, 0);
        grid->addWidget(named(control, id, title), line, 1, 1, explanation.isEmpty() ? 2 : 1);
        if (!explanation.isEmpty())
            grid->addWidget(paragraph(explanation, Text::Muted), line, 2);
    };
    addRow("standard", tr("C++ standard"), standard, tr("The version of the language."));
    const auto addGpuRow = [&](const char* id, const QString& title, QWidget* control, const QString& explanation) {
        control->setEnabled(!draft().isEmulated());
        addRow(id, title, control, draft().isEmulated() ? tr("Only for a GPU.") : explanation);
    };
    addGpuRow("fastMath", tr("Fast math"), fastMath, tr("Quicker, less exact division, roots and functions."));
    addRow("relocatable", tr("Relocatable device code"), relocatable,
        tr("Lets kernels launch kernels, and call functions in other files."));
    addGpuRow("registers", tr("Register cap"), registers,
        tr("With fewer registers, more threads fit, but values may spill to slow memory."));
    addGpuRow("runtime", tr("CUDA runtime"), runtime,
        tr("The static runtime is built into your program. The shared one needs the toolkit's library to run."));
    const int libraryRow = grid->rowCount();
    grid->addWidget(label(tr("Libraries")), libraryRow, 0);
    grid->addLayout(makeLibraryTicks(!draft().isEmulated() || workspace.place().hasToolkit()), libraryRow, 1, 1, 2);
    addRow("extraFlags", tr("Extra flags"), extra, {});
    setEditor(column({grid, Stretch{}}));
    resize(800, 520);

    const auto readControls = [=, this] {
        edit([=](Profile& profile) {
            profile.standard = static_cast<CppStandard>(standard->currentIndex());
            profile.fastMath = fastMath->isChecked();
            profile.relocatableDeviceCode = relocatable->isChecked();
            profile.registerCap
                = registers->value() >= smallestRegisterCap ? std::optional(registers->value()) : std::nullopt;
            profile.runtime = static_cast<RuntimeLinkage>(runtime->currentIndex());
            profile.extraFlags = splitWords(extra->text());
        });
    };
    for (QComboBox* choice : {standard, runtime})
        connect(choice, &QComboBox::currentIndexChanged, this, readControls);
    for (QCheckBox* box : {fastMath, relocatable})
        connect(box, &QCheckBox::toggled, this, readControls);
    connect(registers, &QSpinBox::valueChanged, this, readControls);
    connect(extra, &QLineEdit::textChanged, this, readControls);
}

QLayout* OptionsDialog::makeLibraryTicks(bool canLink)
{
    QBoxLayout* ticks = row({}, 12);
    for (const CudaLibrary library : allValues<CudaLibrary>()) {
        auto* tick = named(new QCheckBox(libraryLabel(library)), qPrintable(nameOf(library)), libraryLabel(library));
        tick->setChecked(draft().libraries.contains(library));
        tick->setEnabled(canLink);
        connect(tick, &QCheckBox::toggled, this, [this, library](bool isTicked) {
            edit([=](Profile& profile) {
                profile.libraries.removeAll(library);
                if (isTicked)
                    profile.libraries << library;
                std::ranges::sort(profile.libraries);
            });
        });
        ticks->addWidget(tick);
    }
    ticks->addWidget(
        paragraph(draft().isEmulated() ? tr("For a GPU. The emulator always has cuBLAS and cuRAND.") : QString(),
            Text::Muted),
        1);
    return ticks;
}

} // namespace warpdesk
