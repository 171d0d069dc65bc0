/** Gives Safari before 15.4 a modal <dialog>. Its code is fetched there alone. */
export function supplyDialogs(): void {
  const standIn = import('dialog-polyfill');

  /** Gives the element methods of its own, which hide those below. */
  async function register(dialog: HTMLDialogElement): Promise<void> {
    const { default: polyfill } = await standIn;
    if (Object.hasOwn(dialog, 'close')) return;
    polyfill.forceRegisterDialog(dialog);
    // Unlike a real one, it throws when it is closed twice.
    const close = dialog.close.bind(dialog);
    dialog.close = () => {
      if (dialog.open) close();
    };
  }

  Object.assign(Object.getPrototypeOf(document.createElement('dialog')), {
    showModal(this: HTMLDialogElement) {
      void register(this).then(() => this.showModal());
    },
    close(this: HTMLDialogElement) {
      void register(this).then(() => this.close());
    },
  });
}
